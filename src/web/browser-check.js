// In the JavaScript of 2009, so that any browser can run it. The page's own code needs all that is tried here.
(function () {
  if ([].toSorted && window.HTMLDialogElement && CSS.supports("container-type", "size")) return;
  var sentences = {
    en: "This browser is too old for Stolik, which needs Safari 16, Chrome 110, Firefox 115 or newer.",
    pl: "Ta przeglądarka jest za stara: Stolik wymaga co najmniej Safari 16, Chrome 110 lub Firefoksa 115.",
    it: "Questo browser è troppo vecchio: Stolik richiede almeno Safari 16, Chrome 110 o Firefox 115.",
  };
  var spoken = /(^|,)(en|pl|it)\b/.exec(navigator.languages || navigator.language);
  var notice = document.createElement("p");
  notice.id = "too-old";
  notice.lang = spoken ? spoken[2] : "en";
  notice.style.margin = "2em";
  notice.textContent = sentences[notice.lang];
  document.body.appendChild(notice);
})();
