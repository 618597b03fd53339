<!-- @component What was doubtful in an imported file. -->
<script lang="ts">
  import { plural } from "../words";

  const { warnings, more = 0 }: { warnings: readonly string[]; more?: number } = $props();
</script>

<ul aria-label="Warnings">
  {#each warnings as warning, place (place)}<li>{warning}</li>{/each}
  {#if more}<li>And {plural(more, "more warning")}.</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4rem;
    margin: 0;
    padding: 0.5rem 0.6rem;
    border-left: 0.3rem solid var(--gold);
    border-radius: 0.3rem;
    background: #fff3cd;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
