<!-- @component Asks someone at the table to be a friend, or says yes to them. Friends get no button. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { request } from "../../../api/http";
  import type { Person } from "../../../api/protocol";
  import { inbox } from "../../../player/inbox.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { isolated } from "../../../ui/names";
  import { isBlocked } from "./phrases";

  /** `named` is for where there are several. */
  const { person, named = false }: { person: Person; named?: boolean } = $props();

  const attempt = new Attempt();
  const standing = $derived(inbox.standingWith(person.id));
  const verb = $derived(standing === "asked" ? "Asked" : "Add friend");

  async function add(): Promise<void> {
    const name = isolated(person.name);
    const news = standing ? `You and ${name} are friends.` : `${name} is asked to be your friend.`;
    const done = await attempt.make(() => request("PUT", `/friends/${person.id}`));
    notices.warn(done ? news : attempt.failure!.message);
  }
</script>

{#if person.id && standing !== "friend" && !isBlocked(person)}
  <Button
    aria-label={named ? `${verb} ${person.name}` : undefined}
    disabled={standing === "asked"}
    busy={attempt.busy}
    onclick={add}
  >
    {verb}
  </Button>
{/if}
