<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { Imported } from "../../api/protocol";
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import { router } from "../../ui/router.svelte";

  const MOST_BYTES = 40_000_000;
  const PATIENCE = 30 * 60_000;

  let picker: HTMLInputElement;
  let busy = $state(false);
  let trouble = $state("");

  async function bring(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    [busy, trouble] = [true, ""];
    try {
      if (file.size > MOST_BYTES) throw new Error("It is over 40 MB.");
      const { games, first } = await request<Imported>("POST", "/imports", file, PATIENCE);
      if (picker) router.go(games === 1 ? `/review/imported/${first}` : "/games/imported");
    } catch (error) {
      trouble = `${file.name} was not imported. ${(error as ApiError).message}`;
    }
    busy = false;
    // So that the same file, once mended, can be chosen again.
    if (picker) picker.value = "";
  }
</script>

<p>
  Bring in an exported file, or a game written down at a real table, and have it reviewed. Imported
  games do not count in Statistics.
</p>
<input bind:this={picker} type="file" hidden onchange={bring} />
<Actions>
  <Button {busy} onclick={() => picker.click()}>{busy ? "Reading it…" : "Choose a file"}</Button>
</Actions>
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
</details>

<style>
  summary {
    font-weight: 700;
    cursor: pointer;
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
