<!-- @component A labelled line to type in. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }
  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<label>{label} <input class="field" required autocomplete="off" bind:value {...rest} /></label>

<style>
  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.25rem;
    font-size: 1.1rem;
    font-weight: 800;
  }
</style>
