<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { Erased } from "../../api/protocol";
  import { forgetSeals } from "../../player/seals";
  import Button from "../../ui/controls/Button.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import { forgetRuns } from "../practice/runs";
  import Done from "./Done.svelte";
  import { restart, restartedFor } from "./restart";

  const PATIENCE = 5 * 60_000;
  const erased = restartedFor("erased");

  let asking = $state(false);
  let busy = $state(false);
  let trouble = $state("");

  async function erase(): Promise<void> {
    [busy, trouble] = [true, ""];
    try {
      const { in_play } = await request<Erased>("DELETE", "/history", undefined, {
        timeout: PATIENCE,
      });
      forgetSeals(in_play);
      forgetRuns();
      restart("erased");
    } catch (error) {
      [busy, asking, trouble] = [false, false, (error as ApiError).message];
    }
  }
</script>

{#if erased}<Done>Your history has been erased.</Done>{/if}
<p>
  Remove your finished and imported games, statistics, rating and puzzles for good. Your name,
  settings and friends, and any game under way, are kept.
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
