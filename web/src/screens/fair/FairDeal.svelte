<!-- @component /fair, and /fair/ID for one game: the proof, its check, and the cards against chance. -->
<script lang="ts">
  import type { PastGame, PastGames } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { readSeals } from "../../player/seals";
  import Select from "../../ui/controls/Select.svelte";
  import { dayOf } from "../../ui/grades/words";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { router } from "../../ui/router.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { companyIn, gameIn, outcomeOf } from "../games/words";
  import { quincy } from "../quincy/game.svelte";
  import AgainstChance from "./AgainstChance.svelte";
  import Digits from "./Digits.svelte";
  import GameCheck from "./GameCheck.svelte";

  const seals = readSeals();
  const past = new Query<PastGames>(() => "/games?page=0");

  const named = router.path.split("/")[2];
  const games = $derived(past.value?.games.filter(({ in_play }) => !in_play) ?? []);
  const chosen = $derived(router.path.split("/")[2] || games[0]?.id);
  const underWay = $derived(quincy.underWay ? quincy.gameState.snapshot!.game : null);
  const options = $derived.by(() => {
    const listed = games.map((game): [string, string] => [game.id, lineFor(game)]);
    if (!games.some(({ id }) => id === chosen)) listed.unshift([chosen, "An earlier game"]);
    return listed;
  });

  function lineFor(game: PastGame): string {
    const parts = [outcomeOf(game), gameIn(game), screen.shape === "wide" && companyIn(game)];
    return `${dayOf(game.ended_at)}: ${parts.filter(Boolean).join(", ")}`;
  }
</script>

{#snippet now(game: string, opponent: string)}
  <Sheet title="Your game with {opponent}">
    {#if seals[game]}
      <p>
        {seals[game].value ? "Before the cut, this" : "This"} browser saved this fingerprint. Come back
        when the game is over, and it will check every card.
      </p>
      <Digits digits={seals[game].fingerprint} />
    {:else}
      <p>This browser could not save the fingerprint, as its storage is turned off.</p>
    {/if}
  </Sheet>
{/snippet}

{#snippet checking()}
  {#if chosen}
    <Sheet title="Check a finished game">
      {#if games.length > 1}
        <Select
          label="Game to check"
          {options}
          value={chosen}
          onchange={(game) => router.go(`/fair/${game}`, { replace: true })}
        />
      {/if}
      <GameCheck game={chosen} seal={Object.hasOwn(seals, chosen) ? seals[chosen] : undefined} />
    </Sheet>
  {:else if past.error}
    <Sheet><Trouble query={past} /></Sheet>
  {/if}
{/snippet}

<Page title="Fair deal" back={named ? `/review/${named}` : "/"}>
  <Columns>
    {#snippet left()}
      {@render checking()}
      <Sheet title="How the proof works">
        <ol>
          <li>
            <b>The store seals its shuffle.</b> It picks a long secret number and shows your browser
            that number’s <em>fingerprint</em>. Like a wax seal, it gives nothing away, but no other
            number will fit it.
          </li>
          <li>
            <b>You cut.</b> Your browser adds a random number of its own, and so does that of anyone else
            at the table. Together they settle every card in the game, so nobody can choose them.
          </li>
          <li>
            <b>Afterwards, the seal is broken.</b> The store shows its secret. Your browser checks it
            against the fingerprint and deals the whole game again by itself. One changed card would show.
          </li>
        </ol>
        <p class="aside">
          This proves that the cards were not picked or swapped. It cannot prove that nobody peeked.
          For that, the program is open for anyone to read: Quincy is only ever handed his own
          cards.
        </p>
      </Sheet>
      {#if underWay}{@render now(underWay, "Quincy")}{/if}
    {/snippet}
    {#snippet right()}
      <Sheet title="The cards against chance"><AgainstChance /></Sheet>
    {/snippet}
  </Columns>
</Page>

<style>
  ol {
    display: grid;
    gap: 0.6rem;
    padding: 0;
    counter-reset: step;
    list-style: none;
  }
  li {
    position: relative;
    padding-left: 2.3rem;
  }
  li::before {
    content: counter(step);
    position: absolute;
    top: 0.1rem;
    left: 0;
    width: 1.8rem;
    border-radius: 48% 52% 46% 54%;
    outline: 1px solid #ffffff59;
    outline-offset: -0.22rem;
    color: #fff;
    background: #9c2d1f;
    box-shadow: 0 1px 2px #0008;
    counter-increment: step;
    font-weight: 800;
    line-height: 1.8rem;
    text-align: center;
  }
  em {
    font-style: normal;
    font-weight: 700;
  }
</style>
