export { default as Mabel } from "./Mabel.svelte";
export { default as Otis } from "./Otis.svelte";
