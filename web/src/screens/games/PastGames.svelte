<!-- @component /games and /games/imported: each game leads to its review. -->
<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { ImportedGames, PastGames } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import Icon from "../../art/Icon.svelte";
  import { notices } from "../../player/notices.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { dayOf, opponentIn, outcomeOf, timeOf } from "../../ui/grades/words";
  import { isolated } from "../../ui/names";
  import Actions from "../../ui/page/Actions.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { router } from "../../ui/router.svelte";
  import { quincy } from "../quincy/game.svelte";

  const PAGE = 20;

  const imported = $derived(router.path === "/games/imported");
  const page = $derived(Math.max(0, Math.trunc(Number(router.query("page"))) || 0));
  const played = new Query<PastGames>(
    () => (imported ? null : `/games?page=${page}`),
    // Games are graded newest first, so only the first page is worth waiting on.
    ({ games }) => !page && games.some(({ choices }) => choices === null),
  );
  const imports = new Query<ImportedGames>(() => (imported ? `/imports?page=${page}` : null));
  const query = $derived(imported ? imports : played);
  const pages = $derived(Math.ceil((query.value?.total ?? 0) / PAGE));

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

{#snippet row(address: string, tone: string, main: string, about: string, figure = "")}
  <button type="button" class="game {tone}" onclick={() => router.go(address)}>
    <span class="words"><b>{main}</b> <small>{about}</small></span>
    {#if figure}<span class="figure"><b>{figure}</b> <small>good choices</small></span>{/if}
    <span class="on"><span class="unseen">Review</span><Icon name="back" /></span>
  </button>
{/snippet}

<Page title="Past games" width={42}>
  <Sheet>
    <Choice
      label="Which games"
      bare
      options={{ "/games": "Played here", "/games/imported": "Imported" }}
      value={imported ? "/games/imported" : "/games"}
      onchange={(address) => router.go(address, { replace: true })}
    />
    <Trouble {query} />
    {#if !query.value}
      {#if !query.error}<p role="status">Looking them up…</p>{/if}
    {:else if query.value.total && !query.value.games.length}
      <p>There are no games this far back.</p>
      <Actions><Button onclick={() => turn(0)}>Newest games</Button></Actions>
    {:else if !query.value.total && imported}
      <p>A game saved from this store, or written down at a real table, can be reviewed here.</p>
      <Actions>
        <Button tone="gold" onclick={() => router.go("/data")}>Import a game</Button>
      </Actions>
    {:else if !query.value.total}
      <p>No games yet. Finish one, and Quincy will go over it with you, card by card.</p>
      <Actions><Button tone="gold" onclick={() => quincy.play()}>Play</Button></Actions>
    {:else}
      <p class="aside">Choose a game to review it.</p>
      <ol aria-label="Games">
        {#if imported}
          {#each imports.value!.games as { id, players, scores, winner, forfeit, imported_at } (id)}
            {const main = $derived(`${players[0]} ${scores[0]}, ${players[1]} ${scores[1]}`)}
            {const how = $derived(forfeit ? `${isolated(players[winner!])} won by forfeit. ` : "")}
            <li>
              {@render row(
                `/review/imported/${id}`,
                "",
                main,
                `${how}Imported ${dayOf(imported_at)}`,
              )}
              <IconButton icon="close" label="Remove {main}" onclick={() => remove(id)} />
            </li>
            {#if notRemoved?.id === id}
              <li><p class="trouble" role="alert">{notRemoved.message}</p></li>
            {/if}
          {/each}
        {:else}
          {#each played.value!.games as game (game.id)}
            {const notes = $derived([game.skunk && "a skunk", game.aided && "with help"])}
            <li>
              {@render row(
                `/review/${game.id}`,
                game.outcome,
                outcomeOf(game),
                [opponentIn(game), timeOf(game.ended_at), ...notes.filter(Boolean)].join(", "),
                game.choices ? `${Math.round((100 * game.sound!) / game.choices)}%` : "",
              )}
            </li>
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
  li,
  .game {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  .game {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 0.45rem 0.5rem 0.45rem 0.65rem;
    border-left: 0.4rem solid #a8946f;
    border-radius: 0.4rem;
    background: var(--card);
    box-shadow: 0 1px 3px #2e1d1259;
    text-align: left;
  }
  .game:hover {
    background: #fff3cd;
  }
  .won {
    border-color: var(--blue);
  }
  .lost {
    border-color: var(--red);
  }
  .words {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .figure {
    flex: 0 1 min(6.5rem, 19%);
    text-align: right;
  }
  b,
  small {
    display: block;
  }
  b {
    font-size: 1.1rem;
    font-weight: 800;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .on {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
    color: #8f2416;
    rotate: 180deg;
  }
</style>
