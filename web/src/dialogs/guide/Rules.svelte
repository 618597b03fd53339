<script lang="ts">
  import { USUAL_GAME } from "../../api/protocol";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";
  import { soManyCards } from "../../ui/words";
  import Example from "./Example.svelte";
  import Prose from "./Prose.svelte";
  import Tips from "./Tips.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { target, dealt, discards, skunk_line, double_skunk_line } = USUAL_GAME;
</script>

<Dialog title="Rules" width={40} {onclose}>
  <Prose>
    <p>
      Cribbage is a race to <b>{target} points</b>, pegged on the board. An ace counts one, and a
      jack, queen or king counts ten.
    </p>

    <Heading>How a hand goes</Heading>
    <ol>
      <li>
        <b>The deal.</b> Cut, and the lower card deals first. After that you take turns. Each player
        gets
        {soManyCards(dealt)}.
      </li>
      <li>
        <b>The crib.</b> Each throws {soManyCards(discards)} to the crib, face down. They make an extra
        hand for the dealer.
      </li>
      <li>
        <b>The starter.</b> The other player, called pone, cuts and one card is turned up. A jack gives
        the dealer 2 “for his heels”.
      </li>
      <li>
        <b>The play.</b> Pone leads. Lay cards in turn, adding them up as you go, and never pass 31.
      </li>
      <li><b>The show.</b> Pone’s hand is counted, then the dealer’s, then the crib.</li>
    </ol>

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
      You must lay a card if you can. If none fits, say <b>go</b>, and the other player lays all
      that do. The count then starts again from nothing, and whoever did not lay the last card
      leads.
    </p>

    <Heading>Points in the show</Heading>
    <p>The starter is a fifth card in every hand. One card may be used in many combinations.</p>
    <Example name="Fifteen" points="2" cards="2S 3H KD">
      Each set of cards that adds up to 15.
    </Example>
    <Example name="Pair" points="2" cards="QC QH">
      Three of a kind score 6, and four of a kind 12.
    </Example>
    <Example name="Run" points="1 per card" cards="9S TH JC">
      Three or more in a row. The ace is always low.
    </Example>
    <Example name="Flush" points="4 or 5" cards="2H 6H 8H QH">
      All four cards of your hand in one suit, and 1 more if the starter matches. A crib needs all
      five.
    </Example>
    <Example name="His nobs" points="1" cards="JD" starter="3D">
      You hold the jack of the starter’s suit.
    </Example>
    <Example name="The perfect hand" points="29" cards="5C 5D 5H JS" starter="5S">
      Eight fifteens make 16, six pairs make 12, and his nobs is 1.
    </Example>

    <Heading>Winning</Heading>
    <p>
      The game ends the moment someone reaches {target}, even in the middle of a hand. A loser with
      fewer than {skunk_line} is <b>skunked</b>, and with fewer than {double_skunk_line}
      <b>double skunked</b>. A small board marks these lines S and SS.
    </p>
    <p>
      You each have two pegs. The back one hops over the front one, so the gap shows your last
      score.
    </p>

    <Heading>Counting for yourself</Heading>
    <p>
      Choose “I count” in Settings to add up your own hand and crib. A slip costs nothing unless
      <b>muggins</b> is on: then Quincy pegs any points that you miss, or claim and do not have.
    </p>

    <Tips />
  </Prose>
</Dialog>
