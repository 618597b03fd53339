<!-- @component The season's table, its nights, and its results as a file. -->
<script lang="ts">
  import type { Season } from "../../../api/protocol";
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
  import { listed, plural } from "../../../ui/words";
  import FormDialog from "../parts/FormDialog.svelte";
  import Ranking from "../parts/Ranking.svelte";
  import { ClubAttempt, liveQuery, type Visit } from "../visit.svelte";
  import { cardSaid, cardText } from "../words";
  import ImportResults from "./ImportResults.svelte";
  import SaveFile from "./SaveFile.svelte";

  const { visit }: { visit: Visit } = $props();

  /** 0 is the latest. */
  let chosen = $state("0");
  let ending = $state(0);
  const attempt = new ClubAttempt(() => visit);
  const query = liveQuery<Season>(
    () => visit,
    () => `/season?number=${chosen}`,
  );
  const season = $derived(query.value);

  const rows = $derived(
    (season?.standings ?? []).map(({ id, name, place, season_points, card, nights }) => ({
      ...{ id, name, place, figure: String(season_points) },
      note: `${plural(nights, "night")}, ${cardText(card)}`,
      said: `${place}, ${name}: ${plural(season_points, "season point")}; ${cardSaid(card)}`,
    })),
  );
  const seasons = $derived(
    Array.from({ length: season?.latest ?? 0 }, (_, n): [string, string] =>
      n ? [`${season!.latest - n}`, `Season ${season!.latest - n}`] : ["0", "This season"],
    ),
  );
</script>

<Page title="Season" back={visit.address}>
  {#if season}
    <Columns>
      {#snippet left()}
        <Sheet title="Season points">
          {#if season.latest > 1}
            <Select
              label="Season"
              options={seasons}
              value={chosen}
              onchange={(to) => (chosen = to)}
            />
          {/if}
          <p class="aside">A night of 12 or more game points earns that many season points.</p>
          {#if rows.length}
            <Ranking label="Season table" {rows} you={visit.club?.you?.id} />
            <Actions>
              <SaveFile
                path="{visit.path}/season/results?number={season.number}"
                name="{visit.club?.name} season {season.number}"
              />
            </Actions>
          {:else}
            <p>No games have been played yet.</p>
          {/if}
        </Sheet>
      {/snippet}
      {#snippet right()}
        {#if season.nights.length}
          <Sheet title="Nights">
            <Rows label="Nights">
              {#each season.nights as { id, title, players, winners } (id)}
                <li>
                  <p>
                    <b><bdi>{title}</bdi></b>
                    <small>
                      {plural(players, "player")}{winners.length
                        ? `, won by ${listed(winners.map(isolated))}`
                        : ""}
                    </small>
                  </p>
                  <Button
                    aria-label="Open {title}"
                    onclick={() => router.go(`${visit.address}/night/${id}`)}
                  >
                    Open
                  </Button>
                </li>
              {/each}
            </Rows>
            {#if visit.isOrganiser && chosen === "0"}
              <Actions>
                <Button onclick={() => (ending = season.number)}>Start a new season</Button>
              </Actions>
            {/if}
          </Sheet>
        {/if}
        {#if visit.isOrganiser && chosen === "0"}
          <Sheet title="Bring in results"><ImportResults {visit} /></Sheet>
        {/if}
      {/snippet}
    </Columns>
  {:else}
    <Pending {query} words="Adding up the nights…" />
  {/if}
</Page>

{#if ending}
  <FormDialog
    title="A new season?"
    action="Start it"
    tone="red"
    {attempt}
    onsubmit={() => attempt.send("POST", "/season", { after: ending })}
    onclose={() => (ending = 0)}
  >
    <p>The table starts again from nothing. This season can still be looked at.</p>
  </FormDialog>
{/if}
