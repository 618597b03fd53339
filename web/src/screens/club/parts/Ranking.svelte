<!-- @component Places, names and figures in a list. With `onpick`, each row is a button. -->
<script lang="ts" module>
  export interface Ranked {
    id: string;
    place: number;
    name: string;
    figure: string;
    note?: string;
    /** The whole row, for a screen reader. */
    said: string;
  }
</script>

<script lang="ts">
  interface Props {
    label: string;
    rows: Ranked[];
    you?: string;
    onpick?: (id: string) => void;
  }
  const { label, rows, you, onpick }: Props = $props();
</script>

{#snippet cells({ id, place, name, figure, note, said }: Ranked)}
  <span class="unseen">{said}</span>
  <span class="place" aria-hidden="true">{place}</span>
  <span class="name" aria-hidden="true">
    <bdi>{name}</bdi>{id === you ? " (you)" : ""}
    {#if note}<small>{note}</small>{/if}
  </span>
  <span class="figure" aria-hidden="true">{figure}</span>
{/snippet}

<ol aria-label={label}>
  {#each rows as row (row.id)}
    <li class={{ own: row.id === you }}>
      {#if onpick}
        <button type="button" onclick={() => onpick(row.id)}>{@render cells(row)}</button>
      {:else}
        <div>{@render cells(row)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  .own {
    border-radius: 0.35rem;
    background: #efb94559;
  }
  li > * {
    position: relative;
    display: grid;
    grid-template-columns: minmax(1.5em, auto) minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    min-height: var(--touch);
    padding: 0.2rem 0.35rem;
    font-size: 1.1rem;
    font-weight: 800;
    line-height: 1.15;
    text-align: start;
  }
  .place {
    color: #8f2416;
    text-align: end;
  }
  .name {
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 600;
  }
  .figure {
    white-space: nowrap;
  }
</style>
