<script lang="ts">
  import { onDestroy } from "svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Warnings from "../../ui/page/Warnings.svelte";
  import { router } from "../../ui/router.svelte";
  import Done from "./Done.svelte";
  import { importing } from "./importing.svelte";
  import Progress from "./Progress.svelte";
  import { importSaid } from "./words";

  let picker: HTMLInputElement;
  const { stage, done, trouble } = $derived(importing);

  function bring(): void {
    const file = picker.files?.[0];
    if (file) void importing.bring(file);
    // So that the same file, once mended, can be chosen again.
    picker.value = "";
  }

  onDestroy(() => importing.dismiss());
</script>

<p>
  Bring in an exported file, or a game written down at a real table, and have it reviewed. Imported
  games do not count in Statistics.
</p>
<input bind:this={picker} type="file" hidden onchange={bring} />
<Actions>
  <Button busy={!!stage} onclick={() => picker.click()}>Choose a file</Button>
</Actions>
{#if stage}<Progress {stage} />{/if}
{#if done}
  <Done>{importSaid(done)}</Done>
  {#if done.warnings.length}<Warnings warnings={done.warnings} more={done.more_warnings} />{/if}
  <Actions>
    {#if done.games === 1}
      <Button tone="gold" onclick={() => router.go(`/review/imported/${done.first}`)}>
        Review it
      </Button>
    {:else}
      <Button tone="gold" onclick={() => router.go("/games/imported")}>See the games</Button>
    {/if}
  </Actions>
{/if}
{#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
<details>
  <summary>How to write a game down</summary>
  <p>
    Save it as plain text like this, with one entry for each deal. The first player is 0 and the
    second 1. Goes and scores are worked out for you.
  </p>
  <pre>{`{"format": 1,
 "players": ["Ann", "Bob"],
 "deals": [{
  "dealer": 1,
  "hands": ["5H 5D JS 2C 3C 9D",
            "KH 4S 6D 7C 8C AS"],
  "discards": ["2C 9D", "KH 4S"],
  "starter": "7S",
  "plays": "3C 8C JS 7C AS 5H 6D 5D"
 }]}`}</pre>
  <p>
    For another game, begin as below. The games are five-card, six-card, three-hand and partners.
    List the players clockwise. In three-hand, each deal also gives the card dealt to the crib, as <code>
      "to_crib": "3D"
    </code>.
  </p>
  <pre>{`{"format": 2,
 "game": "three-hand",
 "target": 61,
 "players": ["Ann", "Bob", "Cal"],`}</pre>
</details>

<style>
  summary {
    font-weight: 700;
    cursor: pointer;
  }
  pre + p {
    margin-top: 0.5rem;
  }
  pre {
    margin: 0.5rem 0 0;
    padding: 0.5rem;
    border-radius: 0.4rem;
    background: var(--card);
    font-size: 0.85rem;
    white-space: pre-wrap;
  }
</style>
