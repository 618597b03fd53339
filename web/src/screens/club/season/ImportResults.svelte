<!-- @component An organiser brings in past nights from a spreadsheet. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { ApiError, request } from "../../../api/http";
  import type { ImportedResults } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import { isolated } from "../../../ui/names";
  import Actions from "../../../ui/page/Actions.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import { listed, plural } from "../../../ui/words";
  import type { Visit } from "../visit.svelte";

  const MOST_BYTES = 2_000_000;

  const { visit }: { visit: Visit } = $props();

  let picker: HTMLInputElement;
  let done = $state.raw<ImportedResults | null>(null);
  const attempt = new Attempt();

  async function bring(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    done = null;
    await attempt.make(async () => {
      if (file.size > MOST_BYTES) throw new ApiError("malformed", "That file is over 2 MB.");
      done = await request("POST", `${visit.path}/season/results`, file, { timeout: 60_000 });
    });
    // So that the same file, once mended, can be chosen again.
    picker.value = "";
  }
</script>

<p>
  Save your spreadsheet as CSV, with a game on each row under the headings <b>Player</b>,
  <b>Score</b>, <b>Opponent</b> and <b>Opponent score</b>. A column headed <b>Night</b> or
  <b>Date</b> tells the nights apart.
</p>
<input bind:this={picker} type="file" hidden onchange={bring} />
<Actions><Button busy={attempt.busy} onclick={() => picker.click()}>Choose a file</Button></Actions>
<Failure {attempt} />
<p role="status">
  {#if attempt.failure?.code === "malformed"}Nothing was brought in.
  {:else if done}
    <b>Brought in {plural(done.games, "game")}, from {plural(done.nights, "night")}.</b>
    {#if done.passed_over.length}
      Here already, and passed over: {listed(done.passed_over.map(isolated))}.
    {/if}
    {#if done.members.length}New members: {listed(done.members.map(isolated))}.{/if}
  {/if}
</p>
