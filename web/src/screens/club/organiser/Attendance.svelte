<!-- @component An organiser checks members in, those with no phone above all, and sends them home. -->
<script lang="ts">
  import type { ClubMember, ClubNight } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Rows from "../../../ui/page/Rows.svelte";
  import AddMember from "../members/AddMember.svelte";
  import { byName } from "../members/order";
  import Whereabouts from "../night/Whereabouts.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";

  const WHERE = { board: "At a board", online: "Online", left: "Gone home" };

  interface Props {
    visit: Visit;
    night: ClubNight;
    members: ClubMember[];
    onclose: () => void;
  }
  const { visit, night, members, onclose }: Props = $props();

  const attempt = new ClubAttempt(() => visit);
  let changing = $state.raw<ClubMember | null>(null);

  function checkIn(id: string): Promise<boolean> {
    const where = night.venue === "online" ? "online" : "board";
    return attempt.send("PUT", `/nights/${night.id}/players/${id}`, { where });
  }
</script>

<Dialog title="Players" {onclose}>
  {#if night.venue !== "online"}
    <AddMember {visit} onadded={checkIn} />
  {/if}
  <Failure {attempt} />
  <Rows label="Members">
    {#each byName(members) as member (member.id)}
      {const { id, name, where, is_away } = $derived(member)}
      <li>
        <p>
          <b><bdi>{name}</bdi></b>
          <small>{is_away ? "Away" : where ? WHERE[where] : "Not checked in"}</small>
        </p>
        {#if where && where !== "left"}
          <Button aria-label="Change {name}" onclick={() => (changing = member)}>Change</Button>
        {:else}
          <Button tone="gold" aria-label="Check in {name}" onclick={() => checkIn(id)}>
            Check in
          </Button>
        {/if}
      </li>
    {/each}
  </Rows>
  {#snippet actions()}<Button onclick={onclose}>Done</Button>{/snippet}
</Dialog>

{#if changing}<Whereabouts
    {visit}
    {night}
    member={changing}
    onclose={() => (changing = null)}
  />{/if}
