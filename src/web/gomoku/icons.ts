/** On the 24 by 24 grid of the page's own icons. */
export const BOARD_ICONS = {
  cube: "M3 8h13v13H3zM3 8l5-5h13v13l-5 5M16 8l5-5",
  /** The face of `cube` that the slices along each axis are parallel to. */
  faces: { z: "M3 8l5-5h13l-5 5z", y: "M3 8h13v13H3z", x: "M16 8l5-5v13l-5 5z" },
  spread: "M4 12h16M12 8V3M9 5.5 12 3l3 2.5M12 16v5M9 18.5l3 2.5 3-2.5",
  fade: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 4v16M12 8h6.5M12 12h8M12 16h6.5",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  shrink: "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
} as const;
