export { MABEL as Mabel } from "./mabel";
export { OTIS as Otis } from "./otis";
