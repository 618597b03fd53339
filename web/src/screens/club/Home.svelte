<!-- @component A club's own screen. What the player is to do next comes first. -->
<script lang="ts">
  import type { Club } from "../../api/protocol";
  import Button from "../../ui/controls/Button.svelte";
  import { isolated } from "../../ui/names";
  import Actions from "../../ui/page/Actions.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { listed } from "../../ui/words";
  import ClubLink from "./members/ClubLink.svelte";
  import Join from "./members/Join.svelte";
  import Bracket from "./night/Bracket.svelte";
  import GameList from "./night/GameList.svelte";
  import OwnTurn from "./night/OwnTurn.svelte";
  import Scorecard from "./night/Scorecard.svelte";
  import Standings from "./night/Standings.svelte";
  import Desk from "./organiser/Desk.svelte";
  import type { Visit } from "./visit.svelte";
  import { boardTask, progressOf, resultText } from "./words";

  const { visit, club }: { visit: Visit; club: Club } = $props();
  const { you, night, own } = $derived(club);
  const go = (section: string) => router.go(`${visit.address}/${section}`);

  let sharing = $state(false);

  let top = $state<HTMLElement>();
  const task = $derived(boardTask(club));
  $effect(() => void (task && top?.scrollIntoView({ block: "nearest" })));
</script>

<Page title="Club">
  <Columns>
    {#snippet left()}
      <Sheet title={isolated(club.name)}>
        {#if night}<p class="aside" bind:this={top}>
            <bdi>{night.title}</bdi> · {progressOf(night)}
          </p>{/if}
        {#if night?.is_over && resultText(night, you?.id)}
          <p><b>{resultText(night, you?.id)}</b></p>
        {/if}
        {#if !you}
          <Join {visit} />
        {:else if night}
          <OwnTurn {visit} {night} {you} {own} />
        {/if}
        {#if you && !you.is_organiser && (!night || night.is_over)}
          <p>When {listed(club.organisers.map(isolated))} opens a night, you can check in here.</p>
        {:else if you?.is_organiser && club.members.length === 1}
          <p>Others join by the club’s link or its QR code, with only their name.</p>
          <Actions>
            <Button icon="share" onclick={() => (sharing = true)}>Invite members</Button>
          </Actions>
        {/if}
      </Sheet>
      {#if you?.is_organiser}<Desk {visit} {club} />{/if}
      {#if night && you && own?.games.length}
        <Sheet title="Your card"><Scorecard {night} member={you.id} games={own.games} /></Sheet>
      {/if}
    {/snippet}
    {#snippet right()}
      {#if night?.bracket.length}<Sheet title="Knock-out">
          <Bracket {night} you={you?.id} />
        </Sheet>{/if}
      {#if night?.standings.length}
        <Sheet title={night.stage === "check_in" ? "Checked in" : "Standings"}>
          <Standings {visit} {night} />
        </Sheet>
      {/if}
      {#if night?.tables.length}
        <Sheet title="Being played">
          <GameList {visit} {night} games={night.tables} label="Games being played" />
        </Sheet>
      {/if}
      <Sheet title="The club">
        <Actions>
          {#if night && night.stage !== "check_in"}
            <Button icon="scores" onclick={() => go(`night/${night.id}`)}>All results</Button>
          {/if}
          <Button icon="statistics" onclick={() => go("season")}>Season</Button>
          {#if you}
            <Button icon="friends" onclick={() => go("members")}>
              {you.is_organiser ? "Members" : "Your name"}
            </Button>
          {/if}
          <Button icon="link" onclick={() => (sharing = true)}>Club link</Button>
          {#if night}
            <Button icon="fullscreen" onclick={() => go("display")}>Television</Button>
            <Button icon="rules" onclick={() => go(`print/${night.id}`)}>Print</Button>
          {/if}
        </Actions>
      </Sheet>
    {/snippet}
  </Columns>
</Page>

{#if sharing}<ClubLink {visit} name={club.name} onclose={() => (sharing = false)} />{/if}
