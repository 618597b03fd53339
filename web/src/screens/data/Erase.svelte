<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { Erased } from "../../api/protocol";
  import { forgetSeals } from "../../player/seals";
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import { router } from "../../ui/router.svelte";

  const PATIENCE = 5 * 60_000;

  let asking = $state(false);
  let busy = $state(false);
  let trouble = $state("");

  async function erase(): Promise<void> {
    [busy, trouble] = [true, ""];
    try {
      const { in_play } = await request<Erased>("DELETE", "/history", undefined, PATIENCE);
      forgetSeals(in_play);
      // The page starts afresh, so that it remembers nothing either.
      location.replace("/data?done=erased");
    } catch (error) {
      [busy, asking, trouble] = [false, false, (error as ApiError).message];
    }
  }
</script>

{#if router.query("done") === "erased"}
  <p class="done" role="status" {@attach (words) => words.scrollIntoView()}>
    Your history has been erased.
  </p>
{/if}
<p>
  Remove your finished and imported games, statistics and puzzles for good. Your name, your settings
  and any game under way are kept.
</p>
<Actions><Button tone="red" onclick={() => (asking = true)}>Erase my history</Button></Actions>
{#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}

{#if asking}
  <Dialog title="Erase it all?" onclose={() => (asking = false)}>
    <p>
      This cannot be undone, and it holds for every device that you have moved to. People you played
      online keep their copy of those games, without your name.
    </p>
    {#snippet actions()}
      <Button data-first onclick={() => (asking = false)}>Keep it</Button>
      <Button tone="red" {busy} onclick={erase}>{busy ? "Erasing…" : "Erase"}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .done {
    color: var(--green);
    font-weight: 800;
  }
</style>
