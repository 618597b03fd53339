<!-- @component The corner of the store where players find each other. -->
<script lang="ts">
  import Board from "../../../art/board/Board.svelte";
  import { upTo } from "../../../art/draw";
  import Garland from "../../../art/scenery/Garland.svelte";
  import TableTop from "../../../art/scenery/TableTop.svelte";
  import Wall from "../../../art/scenery/Wall.svelte";
  import { me } from "../../../player/guest.svelte";
  import { inbox } from "../../../player/inbox.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { dialogs } from "../../../ui/dialog/open.svelte";
  import { GAMES, variantOf } from "../../../ui/games/words";
  import { router } from "../../../ui/router.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { inWords } from "../../../ui/words";
  import { quincy } from "../../quincy/game.svelte";
  import { namesIn } from "../../slow/words";
  import { gathering } from "../gathering/gathering.svelte";
  import { chosen } from "../terms/chosen.svelte";
  import { areUsual, isForTwo, termsName } from "../terms/terms";
  import TermsChooser from "../terms/TermsChooser.svelte";
  import Caller from "./Caller.svelte";
  import { keyOf } from "./calls";
  import EmptyChairs from "./EmptyChairs.svelte";
  import "./lobby.css";
  import { lobby } from "./lobby.svelte";
  import NameTag from "./NameTag.svelte";
  import Players from "./Players.svelte";
  import QuincyCorner from "./QuincyCorner.svelte";
  import { seeking } from "./seeking.svelte";
  import VisitorCard from "./VisitorCard.svelte";
  import Waiting from "./Waiting.svelte";
  import WaysIn from "./WaysIn.svelte";

  const standing = $derived(lobby.standing);
  const [call, ...behind] = $derived(lobby.calls);
  const host = $derived(standing?.waiting_for ?? gathering.table?.chairs[0].person);
  /** On a phone its card hides Quincy, so it gives way when he has something to say. */
  const turn = $derived(lobby.news || seeking.on ? undefined : inbox.turns.at(0));
  const variant = $derived(variantOf(chosen.terms));
  const invite = () => (gathering.linkTo = chosen.terms);

  let renaming = $state(false);

  /** Whoever comes next must find them, so they stay on the list. */
  function playQuincy(): void {
    if (!seeking.on) void seeking.turn(true);
    quincy.play();
    notices.warn("If someone comes to play, you will be called.");
  }

  const says = $derived.by(() => {
    if (lobby.news) return lobby.news;
    if (call) return "Someone’s asking for you!";
    if (host) return "I’ll keep your seat warm.";
    const offered = standing?.sent.at(-1)?.terms;
    if (offered)
      return areUsual(offered) ? "I’ve asked. Let’s see!" : `I’ve asked: ${termsName(offered)}.`;
    if (seeking.on) return "I’m looking. Play meanwhile, and I’ll call you.";
    if (!lobby.list) return "";
    if (!isForTwo(chosen.terms)) return "I’ll fetch more chairs.";
    if (!me.guest?.named) return "Like a name of your own? Press Change.";
    return lobby.list.free > 1 ? "Pick a neighbour to play." : "Come in! The kettle’s on.";
  });

  function goBack(): void {
    quincy.seated = false;
    router.back();
  }
</script>

{#snippet largerTable()}
  <h3>{GAMES[variant.game].name} is for {inWords(variant.seats)}.</h3>
  <p>Send friends one link. Computer players can fill the other chairs.</p>
  <div class="lobby-offers">
    <Button tone="gold" icon="link" onclick={invite}>Invite</Button>
  </div>
{/snippet}

<main data-phase="lobby" class="lobby {screen.shape}">
  <h1 class="unseen" tabindex="-1" {@attach (heading) => heading.focus()}>The lobby</h1>
  <div class="lobby-wall"><Wall /></div>
  <div class="lobby-garland"><Garland /></div>
  <div class="lobby-table"><TableTop /></div>
  <div class={["lobby-corner", { called: call || host || turn }]}>
    <QuincyCorner {says} mood={call ? "pleased" : "idle"} />
  </div>
  {#if screen.shape === "wide" && !call && !host && !turn}
    <div class="lobby-board" aria-hidden="true">
      <Board pegs={upTo(variant.sides).map(() => [0, 0])} {variant} skunks={false} motion={false} />
    </div>
  {/if}
  <div class="lobby-caller">
    {#if call}
      {#key keyOf(call)}<Caller {call} more={behind.length} />{/key}
    {:else if host}
      <Waiting {host} />
    {:else if turn}
      <VisitorCard seed={me.guest!.id}>
        <h2>Your turn</h2>
        <p>In your game with {namesIn(turn)}.</p>
        {#snippet actions()}
          <Button tone="gold" onclick={() => router.go(`/slow/${turn.id}`)}>Go to the game</Button>
        {/snippet}
      </VisitorCard>
    {/if}
  </div>
  <div class="lobby-own">
    <NameTag seed={me.guest!.id} name={standing?.name ?? me.guest!.name} bind:renaming />
  </div>
  <div class="lobby-players">
    <WaysIn onunnamed={() => (renaming = true)} />
    <TermsChooser />
    <Players instead={isForTwo(chosen.terms) ? undefined : largerTable}>
      {#snippet empty()}
        <div class="lobby-drawing"><EmptyChairs /></div>
        <h3>Nobody else is here just now.</h3>
        <p class="lobby-aside">Invite a friend, or have a game with Quincy.</p>
        <div class="lobby-offers">
          <Button icon="link" onclick={invite}>Invite</Button>
          <Button icon="play" busy={quincy.starting} onclick={playQuincy}>Play Quincy</Button>
        </div>
      {/snippet}
    </Players>
  </div>
  <nav class="lobby-shelf wood" aria-label="Shelf">
    <Button icon="back" onclick={goBack}>Back</Button>
    <Button icon="link" onclick={invite}>Invite a friend</Button>
    <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
  </nav>
</main>
