<script lang="ts">
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";
  import { GAMES, isUsual } from "../../ui/games/words";
  import { inWords } from "../../ui/words";
  import Example from "./Example.svelte";
  import HowAHandGoes from "./HowAHandGoes.svelte";
  import type { Playing } from "./playing";
  import Prose from "./Prose.svelte";
  import Tips from "./Tips.svelte";
  import Winning from "./Winning.svelte";

  const { variant, match, onclose }: Playing & { onclose: () => void } = $props();
  const { game, target, seats, sides, kept, one_count } = $derived(variant);
</script>

<Dialog title="Rules" width={40} {onclose}>
  <Prose>
    <p>
      {#if isUsual(variant)}Cribbage{:else}<b>{GAMES[game].name}</b> cribbage{/if} is a race to
      <b>{target} points</b>, pegged on the board. An ace counts one, and a jack, queen or king
      counts ten.
    </p>
    {#if seats > sides}
      <p>Partners sit opposite each other and share one score, but never see each other’s cards.</p>
    {:else if seats > 2}
      <p>Three play, each for themselves, and each has a lane on the board.</p>
    {/if}

    <HowAHandGoes {variant} />

    <Heading>Points in the play</Heading>
    <Example name="Fifteen or thirty-one" points="2" cards="7C 8H">
      Your card brings the count to exactly 15, or exactly 31.
    </Example>
    <Example name="Pair" points="2" cards="9D 9S">
      Your card matches the last. A third (a “pair royal”) scores 6, and a fourth 12.
    </Example>
    <Example name="Run" points="1 per card" cards="4C 6D 5H">
      The last three or more cards make a run, in any order. These also make fifteen, so they score
      5.
    </Example>
    <Example name="Go, or last card" points="1" cards="KS 9H TC">
      Yours is the last card that anyone can lay, short of 31.
    </Example>
    <p>
      You must lay a card if you can. If none fits, say <b>go</b>, and
      {#if seats > 2}
        the others carry on until nobody can. Whoever laid last pegs the go{seats > sides
          ? ", even from a partner"
          : ""}. The count then starts again from nothing, and the next player to their left leads.
      {:else if one_count}
        the other player lays all that do. That, or 31, ends the play.
      {:else}
        the other player lays all that do. The count then starts again from nothing, and whoever did
        not lay the last card leads.
      {/if}
    </p>

    <Heading>Points in the show</Heading>
    <p>
      The starter is {kept === 4 ? "a fifth" : "one more"} card in every hand. One card may be used in
      many combinations.
    </p>
    <Example name="Fifteen" points="2" cards="2S 3H KD">
      Each set of cards that adds up to 15.
    </Example>
    <Example name="Pair" points="2" cards="QC QH">
      Three of a kind score 6, and four of a kind 12.
    </Example>
    <Example name="Run" points="1 per card" cards="9S TH JC">
      Three or more in a row. The ace is always low.
    </Example>
    <Example
      name="Flush"
      points="{kept} or {kept + 1}"
      cards={["2H", "6H", "8H", "QH"].slice(-kept).join(" ")}
    >
      All {inWords(kept)} cards of your hand in one suit, and 1 more if the starter matches. A crib needs
      all five.
    </Example>
    <Example name="His nobs" points="1" cards="JD" starter="3D">
      You hold the jack of the starter’s suit.
    </Example>
    <Example
      name="The perfect {kept === 4 ? 'hand' : 'crib'}"
      points="29"
      cards="5C 5D 5H JS"
      starter="5S"
    >
      Eight fifteens make 16, six pairs make 12, and his nobs is 1.
    </Example>

    <Winning {variant} {match} />

    <Heading>Counting for yourself</Heading>
    <p>
      Choose “I count” in Settings to add up your own hand and crib. A slip costs nothing unless
      <b>muggins</b> is on: then {seats > 2 ? "the player on your left" : "your opponent"} pegs any points
      that you miss, or claim and do not have. Online, two players can agree to this before they sit down.
    </p>

    <Tips {variant} />
  </Prose>
</Dialog>
