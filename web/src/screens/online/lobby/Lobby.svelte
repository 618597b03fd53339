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
  import { router } from "../../../ui/router.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { quincy } from "../../quincy/game.svelte";
  import Invite from "../invite/Invite.svelte";
  import Caller from "./Caller.svelte";
  import EmptyChairs from "./EmptyChairs.svelte";
  import "./lobby.css";
  import { lobby } from "./lobby.svelte";
  import NameTag from "./NameTag.svelte";
  import Players from "./Players.svelte";
  import QuincyCorner from "./QuincyCorner.svelte";
  import VisitorCard from "./VisitorCard.svelte";

  let inviting = $state(false);

  const standing = $derived(lobby.standing);
  const [call, ...behind] = $derived(lobby.calls);
  const host = $derived(standing?.waiting_for);
  const waiting = $derived(host ? `Waiting for ${isolated(host.name)}` : "");
  $effect(() => {
    const text = waiting;
    untrack(() => notices.announce(text));
  });

  const says = $derived.by(() => {
    if (lobby.news) return lobby.news;
    if (call) return "Someone’s asking for you!";
    if (host) return "I’ll keep your seat warm.";
    if (standing?.sent.length) return "I’ve asked. Let’s see!";
    if (!lobby.list) return "";
    return lobby.list.free > 1 ? "Pick a neighbour to play." : "Come in! The kettle’s on.";
  });

  function goBack(): void {
    quincy.seated = false;
    router.back();
  }
</script>

<main data-phase="lobby" class="lobby {screen.shape}">
  <h1 class="unseen" tabindex="-1" {@attach (heading) => heading.focus()}>The lobby</h1>
  <div class="lobby-wall"><Wall /></div>
  <div class="lobby-garland"><Garland /></div>
  <div class="lobby-table"><TableTop /></div>
  <div class={["lobby-corner", { called: call || host }]}>
    <QuincyCorner {says} mood={call ? "pleased" : "idle"} />
  </div>
  {#if screen.shape === "wide" && !call && !host}
    <div class="lobby-board" aria-hidden="true">
      <Board
        pegs={[
          [0, 0],
          [0, 0],
        ]}
        skunks={false}
        motion={false}
      />
    </div>
  {/if}
  <div class="lobby-caller">
    {#if call}
      {#key call.kind + call.id}<Caller {call} more={behind.length} />{/key}
    {:else if host}
      <VisitorCard seed={host.id}>
        <h2 {@attach fit(waiting)}>{waiting}</h2>
        <p>You may play Quincy meanwhile.</p>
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
    <Button icon="back" onclick={goBack}>Back</Button>
    <Button icon="link" onclick={() => (inviting = true)}>Invite a friend</Button>
    <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
  </nav>
</main>

{#if inviting}<Invite onclose={() => (inviting = false)} />{/if}
