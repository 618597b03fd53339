<!-- @component This device's games that the server will not take, each with the reason. -->
<script lang="ts">
  import { request } from "../../api/http";
  import type { Kept } from "../../device/games";
  import { sending } from "../../device/sending.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { download } from "../../ui/download";
  import { timeOf } from "../../ui/grades/words";
  import Actions from "../../ui/page/Actions.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { filledIn, outcomeOf } from "./words";

  /** As a record if the rules here can play it through, and otherwise as it was saved. */
  async function exportGame({ game }: Kept): Promise<void> {
    doubleTap.guard("export");
    const contents = await request("GET", `/games/${game.id}/record`).catch(() => game);
    const name = `cribbage-${game.id}.json`;
    download(new File([JSON.stringify(contents), "\n"], name, { type: "application/json" }));
  }
</script>

{#if sending.refused.length}
  <Sheet title="Only on this device">
    {#each sending.refused as kept (kept.game.id)}
      {const { result, started_at } = $derived(kept.game)}
      <p>
        <b>
          {result ? outcomeOf(filledIn(result)) : "Unfinished"}, {timeOf(
            result?.ended_at ?? started_at,
          )}.
        </b>
        The store could not take this game. {kept.refusal}
      </p>
      <Actions>
        <Button busy={doubleTap.blocks("export")} onclick={() => exportGame(kept)}>Export</Button>
      </Actions>
    {/each}
  </Sheet>
{/if}
