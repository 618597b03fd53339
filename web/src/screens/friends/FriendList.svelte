<!-- @component Each friend: whether they are here, the tally, and what can be done. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Friend, Friends } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { isolated } from "../../ui/names";
  import Failure from "../../ui/page/Failure.svelte";
  import Rows from "../../ui/page/Rows.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { router } from "../../ui/router.svelte";
  import Confirm from "../online/Confirm.svelte";
  import { inTurn } from "../online/lobby/calls";

  const LOOK_EVERY = 5000;

  const { onchallenge }: { onchallenge: (friend: Friend) => void } = $props();

  const query = new Query<Friends>(() => "/friends");
  $effect(() => {
    if (inbox.changes) untrack(() => query.refetch());
    const timer = setInterval(() => document.hidden || query.error || query.refetch(), LOOK_EVERY);
    return () => clearInterval(timer);
  });

  // Someone who comes or goes moves no row under a finger.
  let friends = $state.raw<Friend[]>([]);
  $effect.pre(() => {
    friends = inTurn(
      untrack(() => friends),
      query.value?.friends ?? [],
    );
  });

  let removing = $state.raw<Friend | null>(null);
  const attempt = new Attempt();
  async function remove({ id }: Friend): Promise<void> {
    await attempt.make(() => request("DELETE", `/friends/${id}`));
    removing = null;
  }
</script>

{#if friends.length}
  <Rows label="Friends">
    {#each friends as friend (friend.id)}
      {const { id, name, here, playing, won, lost } = $derived(friend)}
      <li>
        <p>
          <b><bdi>{name}</bdi></b>
          <span class={{ here }}>{playing ? "Playing" : here ? "Here now" : "Away"}</span>
          <small>{won + lost ? `You have won ${won} and lost ${lost}` : "No games yet"}</small>
        </p>
        {#if playing}
          <Button aria-label="Watch {name}" onclick={() => router.go(`/watch/${id}`)}>Watch</Button>
        {/if}
        <Button tone="gold" aria-label="Challenge {name}" onclick={() => onchallenge(friend)}>
          Challenge
        </Button>
        <IconButton icon="close" label="Remove {name}" onclick={() => (removing = friend)} />
      </li>
    {/each}
  </Rows>
{:else if query.value}
  <p>You have none here yet. Send someone your link, or press <b>Add friend</b> after a game.</p>
{:else if !query.error}
  <p role="status">Looking round…</p>
{/if}
<Trouble {query} />
<Failure {attempt} />

{#if removing}
  <Confirm
    title="Remove this friend?"
    no="Keep"
    onno={() => (removing = null)}
    yes="Remove"
    onyes={() => remove(removing!)}
    busy={attempt.busy}
  >
    You and {isolated(removing.name)} leave each other’s lists. Any game that you have begun goes on.
  </Confirm>
{/if}

<style>
  span {
    color: var(--ink-soft);
    white-space: nowrap;
  }
  .here {
    color: var(--green);
    font-weight: 800;
  }
</style>
