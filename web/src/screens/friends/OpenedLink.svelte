<!-- @component For someone who has come by a friend's link. -->
<script lang="ts">
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Person } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { me } from "../../player/guest.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { isolated } from "../../ui/names";
  import Actions from "../../ui/page/Actions.svelte";
  import Failure from "../../ui/page/Failure.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import NameOffer from "../online/NameOffer.svelte";

  const { code }: { code: string } = $props();

  const query = new Query<Person>(() => `/friend-links/${code}`);
  const attempt = new Attempt();
  const add = () => attempt.make(() => request("PUT", `/friend-links/${code}`));
</script>

{#if query.value}
  {const name = $derived(isolated(query.value.name))}
  {const standing = $derived(inbox.standingWith(query.value.id))}
  <Sheet title="{name}’s link">
    {#if query.value.id === me.guest?.id}
      <p>This is your own link. Send it to your friend.</p>
    {:else if standing === "friend" || standing === "asked"}
      <p role="status">
        {standing === "friend"
          ? `You and ${name} are friends.`
          : `You will be friends once ${name} has agreed.`}
      </p>
    {:else}
      <p>Friends see when each other is here, and can play at any pace.</p>
      <NameOffer />
      <Actions>
        <Button tone="gold" big busy={attempt.busy} onclick={add}>Add friend</Button>
      </Actions>
      <Failure {attempt} />
    {/if}
  </Sheet>
{:else}
  <Pending {query} words="Opening the link…" />
{/if}
