<!-- @component The corner of the store where players find each other. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Board from "../../../art/board/Board.svelte";
  import Garland from "../../../art/scenery/Garland.svelte";
  import TableTop from "../../../art/scenery/TableTop.svelte";
  import Wall from "../../../art/scenery/Wall.svelte";
  import { me } from "../../../player/guest.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { dialogs } from "../../../ui/dialog/open.svelte";
  import { fit } from "../../../ui/fit";
  import { isolated } from "../../../ui/names";
  import { screen } from "../../../ui/screen.svelte";
  import { quincy } from "../../quincy/game.svelte";
  import Invite from "../invite/Invite.svelte";
  import Challenged from "./Challenged.svelte";
  import EmptyChairs from "./EmptyChairs.svelte";
  import "./lobby.css";
  import { lobby } from "./lobby.svelte";
  import NameTag from "./NameTag.svelte";
  import Players from "./Players.svelte";
  import QuincyCorner from "./QuincyCorner.svelte";
  import VisitorCard from "./VisitorCard.svelte";

  $effect(() => untrack(() => lobby.enter()));

  let inviting = $state(false);

  const standing = $derived(lobby.standing);
  const challenge = $derived(standing?.received[0]);
  const host = $derived(standing?.waiting_for);
  const waiting = $derived(host ? `Waiting for ${isolated(host.name)}` : "");
  $effect(() => {
    const text = waiting;
    untrack(() => notices.announce(text));
  });

  const says = $derived.by(() => {
    if (lobby.news) return lobby.news;
    if (challenge) return "Someone’s asking for you!";
    if (host) return "I’ll keep your seat warm.";
    if (standing?.sent.length) return "I’ve asked. Let’s see!";
    if (!lobby.list) return "";
    return lobby.list.free > 1 ? "Pick a neighbour to play." : "Come in! The kettle’s on.";
  });
</script>

<main data-phase="lobby" class="lobby {screen.shape}">
  <h1 class="unseen" tabindex="-1" {@attach (heading) => heading.focus()}>The lobby</h1>
  <div class="lobby-wall"><Wall /></div>
  <div class="lobby-garland"><Garland /></div>
  <div class="lobby-table"><TableTop /></div>
  <div class={["lobby-corner", { called: challenge || host }]}>
    <QuincyCorner {says} mood={challenge ? "pleased" : "idle"} />
  </div>
  {#if screen.shape === "wide" && !challenge && !host}
    <div class="lobby-board" aria-hidden="true">
      <Board pegs={{ mine: [0, 0], theirs: [0, 0] }} skunks={false} motion={false} />
    </div>
  {/if}
  <div class="lobby-caller">
    {#if standing && challenge}
      {#key challenge.id}
        <Challenged
          {challenge}
          receivedAt={standing.receivedAt}
          more={standing.received.length - 1}
        />
      {/key}
    {:else if host}
      <VisitorCard seed={host.id}>
        <h2 {@attach fit(waiting)}>{waiting}</h2>
        <p>You’ll be seated when they’re free.</p>
        {#snippet actions()}
          <Button onclick={() => lobby.stopWaiting()}>Stop waiting</Button>
        {/snippet}
      </VisitorCard>
    {/if}
  </div>
  <div class="lobby-own">
    <NameTag seed={me.guest!.id} name={standing?.name ?? me.guest!.name} />
  </div>
  <div class="lobby-players">
    <Players>
      {#snippet empty()}
        <div class="lobby-drawing"><EmptyChairs /></div>
        <h3>Nobody else is here just now.</h3>
        <p>Invite a friend, or have a game with Quincy.</p>
        <div class="lobby-offers">
          <Button tone="gold" icon="link" onclick={() => (inviting = true)}>Invite</Button>
          <Button icon="play" busy={quincy.starting} onclick={() => quincy.play()}>
            Play Quincy
          </Button>
        </div>
      {/snippet}
    </Players>
  </div>
  <nav class="lobby-shelf wood" aria-label="Shelf">
    <Button icon="back" onclick={() => quincy.goToTitle()}>Back</Button>
    <Button icon="link" onclick={() => (inviting = true)}>Invite a friend</Button>
    <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
  </nav>
</main>

{#if inviting}<Invite onclose={() => (inviting = false)} />{/if}
