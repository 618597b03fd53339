<!-- @component What an organiser does to a night: open it, start it, settle scores and end it. -->
<script lang="ts">
  import type { Club } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { isolated } from "../../../ui/names";
  import Actions from "../../../ui/page/Actions.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Sheet from "../../../ui/page/Sheet.svelte";
  import { listed, plural } from "../../../ui/words";
  import GameList from "../night/GameList.svelte";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";
  import Attendance from "./Attendance.svelte";
  import NightOptions from "./NightOptions.svelte";

  const { visit, club }: { visit: Visit; club: Club } = $props();
  const { night } = $derived(club);

  const attempt = new ClubAttempt(() => visit);
  const press = (step: string) => attempt.send("POST", `/nights/${night!.id}/${step}`);
  let open = $state<"options" | "attendance" | "scores" | "start" | "end" | "knockout" | null>(
    null,
  );
  const onclose = () => (open = null);

  const hasPhone = (id: string) => club.members.some((each) => each.id === id && each.has_phone);
  /** Those that their players cannot settle between them. */
  const referred = $derived(
    (night?.tables ?? []).filter(
      ({ state, players }) =>
        state === "disputed" ||
        (state === "entered" && (night!.is_over || !players.every(({ id }) => hasPhone(id)))),
    ),
  );
  const unsettled = $derived(
    night?.tables.filter(({ state }) => state === "entered" || state === "disputed").length,
  );
  const atBoards = $derived(night?.tables.filter(({ how }) => how === "board") ?? []);
  const isIn = $derived(!!club.you?.where && club.you.where !== "left");
  const present = $derived(night?.present);
  // "A night needs two players" is out of date once someone has come.
  $effect(() => void (present && (attempt.failure = null)));
  const away = $derived(club.members.filter(({ is_away }) => is_away && !night?.is_over));
</script>

<Sheet title="Organiser">
  {#if night}
    {#if referred.length}<p class="trouble" role="status">These scores need you:</p>{/if}
    <div hidden={!referred.length}>
      <GameList {visit} {night} games={referred} label="Scores that need you" />
    </div>
  {/if}
  {#if away.length}
    <p class="trouble">
      {listed(away.map(({ name }) => isolated(name)))} cannot be called just now. If they have gone home,
      say so under Players.
    </p>
  {/if}
  {#if !night || night.is_over}
    <Button tone="gold" big onclick={() => (open = "options")}>Open a night</Button>
    {#if club.members.some(({ where }) => where === "left")}
      <Actions><Button onclick={() => (open = "attendance")}>Players</Button></Actions>
    {/if}
  {:else}
    {#if night.stage === "check_in"}
      <p>
        {plural(night.games_each, "game")} each{night.best_of ? ", and then a knock-out" : ""}.
        {#if night.present > 1 && night.present % 2}
          With an odd number, each in turn {night.odd === "bye" ? "has a bye" : "plays Quincy"}.
        {/if}
      </p>
      <Button
        tone="gold"
        big
        busy={attempt.busy}
        onclick={() => (isIn || night.present < 2 ? press("start") : (open = "start"))}
      >
        Start with {plural(night.present, "player")}
      </Button>
    {:else if night.best_of && night.stage === "games"}
      <Button
        tone={night.games_left ? "cream" : "gold"}
        busy={attempt.busy}
        onclick={() => (night.games_left ? (open = "knockout") : press("knockout"))}
      >
        Start the knock-out
      </Button>
    {/if}
    {#if !open}<Failure {attempt} />{/if}
    <Actions>
      {#if atBoards.length}<Button onclick={() => (open = "scores")}>Scores</Button>{/if}
      <Button onclick={() => (open = "attendance")}>Players</Button>
      {#if night.stage === "check_in"}<Button onclick={() => (open = "options")}>
          Options
        </Button>{/if}
      <Button onclick={() => (open = "end")}>End the night</Button>
    </Actions>
  {/if}
</Sheet>

{#if open === "options"}
  <NightOptions {visit} {night} {onclose} />
{:else if open === "attendance" && night}
  <Attendance {visit} {night} members={club.members} {onclose} />
{:else if open === "scores" && night}
  <Dialog title="Scores" {onclose}>
    <GameList {visit} {night} games={atBoards} label="Games at boards" />
    {#if !atBoards.length}<p>Every game at a board has its score.</p>{/if}
    {#snippet actions()}<Button onclick={onclose}>Done</Button>{/snippet}
  </Dialog>
{:else if open === "start"}
  <FormDialog
    title="Not playing?"
    action="Start"
    tone="red"
    {attempt}
    onsubmit={() => press("start")}
    {onclose}
  >
    <p>You have not checked in yourself, so the night would start without you.</p>
  </FormDialog>
{:else if open === "end"}
  <FormDialog
    title="End the night?"
    action="End it"
    tone="red"
    {attempt}
    onsubmit={() => press("end")}
    {onclose}
  >
    <p>The results so far will stand. Games under way are called off, and no more are played.</p>
    {#if unsettled}
      <p class="trouble">
        Still to settle: {plural(unsettled, "score")}. A score counts only once it is settled.
      </p>
    {/if}
  </FormDialog>
{:else if open === "knockout"}
  <FormDialog
    title="Start it now?"
    action="Start it"
    tone="red"
    {attempt}
    onsubmit={() => press("knockout")}
    {onclose}
  >
    <p>Games that have no result yet will be dropped, and the standings so far decide the seeds.</p>
  </FormDialog>
{/if}
