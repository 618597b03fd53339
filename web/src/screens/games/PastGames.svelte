<!-- @component /games and /games/imported: each game leads to its review. -->
<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { ImportedGames, PastGames } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { refetchOnArrival, sending } from "../../device/sending.svelte";
  import Waiting from "../../device/Waiting.svelte";
  import { notices } from "../../player/notices.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { dayOf } from "../../ui/grades/words";
  import { isolated } from "../../ui/names";
  import Actions from "../../ui/page/Actions.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { router } from "../../ui/router.svelte";
  import { quincy } from "../quincy/game.svelte";
  import GameRow from "./GameRow.svelte";
  import PlayedGame from "./PlayedGame.svelte";
  import RefusedGames from "./RefusedGames.svelte";
  import { filledIn, gameIn, sidesIn } from "./words";

  const PAGE = 20;

  const imported = $derived(router.path === "/games/imported");
  const page = $derived(Math.max(0, Math.trunc(Number(router.query("page"))) || 0));
  const played = new Query<PastGames>(
    () => (imported ? null : `/games?page=${page}`),
    // Games are graded newest first, so only the first page is worth waiting on.
    ({ games }) => !page && games.some(({ choices, in_play }) => choices === null && !in_play),
  );
  refetchOnArrival(played);
  // The server may have one already, if only its answer was lost.
  const unsent = $derived(
    (imported || page ? [] : sending.waiting)
      .map(({ game }) => filledIn(game.result!))
      .filter(({ id }) => !played.value?.games.some((game) => game.id === id)),
  );
  const imports = new Query<ImportedGames>(() => (imported ? `/imports?page=${page}` : null));
  const query = $derived(imported ? imports : played);
  const total = $derived(query.value?.total ?? 0);
  const pages = $derived(Math.ceil(total / PAGE));

  let removing = false;
  let notRemoved = $state.raw<{ id: string; message: string } | null>(null);

  function turn(to: number): void {
    router.go(`${router.path}?page=${to}`, { replace: true });
    document.querySelector<HTMLElement>("[data-scrolls]")?.scrollTo(0, 0);
  }

  async function remove(id: string): Promise<void> {
    if (removing || doubleTap.blocks()) return;
    [removing, notRemoved] = [true, null];
    try {
      await request("DELETE", `/imports/${id}`);
    } catch (error) {
      const { code, message } = error as ApiError;
      // Another tab may have removed it first.
      if (code !== "not_found") return void (notRemoved = { id, message });
    } finally {
      removing = false;
    }
    notices.announce("Removed.");
    // The next game's button comes up under the finger.
    doubleTap.guard();
    if (page && imports.value?.games.length === 1) turn(page - 1);
    else imports.reset();
    document.querySelector<HTMLElement>("[data-scrolls]")?.focus();
  }
</script>

<Page title="Past games" width={42}>
  {#if !imported}<RefusedGames />{/if}
  <Sheet>
    <Choice
      label="Which games"
      bare
      options={{ "/games": "Played here", "/games/imported": "Imported" }}
      value={imported ? "/games/imported" : "/games"}
      onchange={(address) => router.go(address, { replace: true })}
    />
    {#if !imported}<Waiting />{/if}
    <Trouble {query} />
    {#if !query.value && !unsent.length}
      {#if !query.error}<p role="status">Looking them up…</p>{/if}
    {:else if total && !query.value!.games.length}
      <p>There are no games this far back.</p>
      <Actions><Button onclick={() => turn(0)}>Newest games</Button></Actions>
    {:else if !total && imported}
      <p>A game saved from this store, or written down at a real table, can be reviewed here.</p>
      <Actions>
        <Button tone="gold" onclick={() => router.go("/data")}>Import a game</Button>
        <Button onclick={() => router.go("/analysis")}>Enter one by hand</Button>
      </Actions>
    {:else if !total && !unsent.length}
      <p>No games yet. Finish one, and Quincy will go over it with you, card by card.</p>
      <Actions><Button tone="gold" onclick={() => quincy.play()}>Play</Button></Actions>
    {:else}
      <p class="aside">Choose a game to review it.</p>
      <ol aria-label="Games">
        {#if imported}
          {#each imports.value!.games as game (game.id)}
            {const { id, scores, winner, forfeit, imported_at } = $derived(game)}
            {const sides = $derived(sidesIn(game))}
            {const main = $derived(sides.map((name, side) => `${name} ${scores[side]}`).join(", "))}
            {const how = $derived(forfeit ? `${isolated(sides[winner!])} won by forfeit. ` : "")}
            <li>
              <GameRow
                address="/review/imported/{id}"
                main={main.replace(/ (?=\d+(,|$))/g, "\u00a0")}
                kind={gameIn(game)}
                about="{how}Imported {dayOf(imported_at)}"
              />
              <IconButton icon="close" label="Remove {main}" onclick={() => remove(id)} />
            </li>
            {#if notRemoved?.id === id}
              <li><p class="trouble" role="alert">{notRemoved.message}</p></li>
            {/if}
          {/each}
        {:else}
          {#each unsent as game (game.id)}
            <li><PlayedGame {game} waiting /></li>
          {/each}
          {#each played.value?.games ?? [] as game (game.id)}
            <li><PlayedGame {game} /></li>
          {/each}
        {/if}
      </ol>
      {#if pages > 1}
        <Actions centred>
          <Button disabled={!page} onclick={() => turn(page - 1)}>Newer</Button>
          <span>Page {page + 1} of {pages}</span>
          <Button disabled={page + 1 >= pages} onclick={() => turn(page + 1)}>Older</Button>
        </Actions>
      {/if}
    {/if}
  </Sheet>
</Page>

<style>
  ol {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.45rem;
    padding: 0;
  }
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
</style>
