/** How each lane and its pegs look. Every lane's pegs have a shape of their own, as well as a colour. */

export const LANES = [
  {
    head: "M0 -7.5A7.5 7.5 0 0 1 0 7.5A7.5 7.5 0 0 1 0 -7.5Z",
    shade: "M5 -5.5A7.5 7.5 0 1 1 -5.5 5Q6 5.5 5 -5.5Z",
    glint: -2.4,
    colour: "#1259cf",
    dark: "#0b3888",
    // The stains are paler than the pegs, which must stand out from their own lanes.
    stain: "#a8d0f5",
    edge: "#5b8fc4",
  },
  {
    head: "M0 -8.6L8.6 0L0 8.6L-8.6 0Z",
    shade: "M0 -8.6L8.6 0L0 8.6L-8.6 0L1 1.5Z",
    glint: -2.4,
    colour: "#dc220e",
    dark: "#a3170a",
    stain: "#f8bba5",
    edge: "#cf6f58",
  },
  {
    head: "M0 -10L9 6H-9Z",
    shade: "M0 -10L9 6H-9L2 2.5Z",
    glint: -1,
    colour: "#14892f",
    dark: "#0a561d",
    stain: "#c4e6a4",
    edge: "#66a04e",
  },
];
