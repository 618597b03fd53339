<!-- @component One night in full: its games by round, each correction, and its standings. -->
<script lang="ts">
  import type { ClubGame } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Select from "../../../ui/controls/Select.svelte";
  import { isolated } from "../../../ui/names";
  import Actions from "../../../ui/page/Actions.svelte";
  import Columns from "../../../ui/page/Columns.svelte";
  import Page from "../../../ui/page/Page.svelte";
  import Pending from "../../../ui/page/Pending.svelte";
  import Rows from "../../../ui/page/Rows.svelte";
  import Sheet from "../../../ui/page/Sheet.svelte";
  import { router } from "../../../ui/router.svelte";
  import Bracket from "../night/Bracket.svelte";
  import GameList from "../night/GameList.svelte";
  import Standings from "../night/Standings.svelte";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, resultsOf, type Visit } from "../visit.svelte";
  import { byRound, correctionText, progressOf } from "../words";
  import SaveFile from "./SaveFile.svelte";

  const { visit, id }: { visit: Visit; id: string } = $props();

  const query = resultsOf(
    () => visit,
    () => id,
  );
  const attempt = new ClubAttempt(() => visit);
  const rounds = $derived<[string, ClubGame[]][]>(query.value ? byRound(query.value) : []);
  let chosen = $state("");
  const shown = $derived(rounds.find(([name]) => name === chosen) ?? rounds[0]);
  let deleting = $state(false);

  async function remove(): Promise<boolean> {
    const isDone = await attempt.send("DELETE", `/nights/${id}`);
    if (isDone) router.go(`${visit.address}/season`, { replace: true });
    return isDone;
  }

  const timeOf = (at: number) =>
    new Date(1000 * at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
</script>

<Page title="Results" back={visit.address}>
  {#if query.value}
    {const { night, corrections } = $derived(query.value)}
    <Columns>
      {#snippet left()}
        <Sheet title={isolated(night.title)}>
          <p class="aside">{progressOf(night)}</p>
          {#if shown}
            <Select
              label="Round"
              options={rounds.map(([name]) => [name, name])}
              value={shown[0]}
              onchange={(to) => (chosen = to)}
            />
            <GameList {visit} {night} games={shown[1]} label={shown[0]} />
          {/if}
          <Actions>
            <SaveFile
              path="{visit.path}/nights/{id}/results"
              name="{visit.club?.name} {night.title}"
            />
            <Button icon="rules" onclick={() => router.go(`${visit.address}/print/${id}`)}>
              Print
            </Button>
            {#if visit.isOrganiser && night.is_over}
              <Button onclick={() => (deleting = true)}>Delete the night</Button>
            {/if}
          </Actions>
        </Sheet>
        {#if corrections.length}
          <Sheet title="Entered by organisers">
            <Rows label="Corrections">
              {#each [...corrections].reverse() as correction, place (place)}
                <li>
                  <p>{correctionText(correction)} <small>{timeOf(correction.made_at)}</small></p>
                </li>
              {/each}
            </Rows>
          </Sheet>
        {/if}
      {/snippet}
      {#snippet right()}
        {#if night.bracket.length}
          <Sheet title="Knock-out"><Bracket {night} you={visit.club?.you?.id} /></Sheet>
        {/if}
        {#if night.standings.length}<Sheet title="Standings">
            <Standings {visit} {night} />
          </Sheet>{/if}
      {/snippet}
    </Columns>
  {:else}
    <Pending {query} words="Fetching the results…" />
  {/if}
</Page>

{#if deleting}
  <FormDialog
    title="Delete the night?"
    action="Delete it"
    tone="red"
    {attempt}
    onsubmit={remove}
    onclose={() => (deleting = false)}
  >
    <p>Its results go for good, and no longer count in the season.</p>
  </FormDialog>
{/if}
