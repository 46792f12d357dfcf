import java.io.PrintWriter;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;
import morfologik.stemming.polish.PolishStemmer;

/** Writes PoliMorf to the named file: on each line a form, its lemma and its tags, separated by tabs. */
public class DumpPolimorf {
  public static void main(String[] arguments) throws Exception {
    try (PrintWriter file = new PrintWriter(arguments[0], "UTF-8")) {
      for (WordData entry : new DictionaryLookup(new PolishStemmer().getDictionary())) {
        file.print(entry.getWord() + "\t" + entry.getStem() + "\t" + entry.getTag() + "\n");
      }
    }
  }
}
