<!-- @component The pace and the game, for a challenge to a friend or for a slow game's link. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Destination, Friend } from "../../api/protocol";
  import { socket } from "../../api/socket.svelte";
  import { notices } from "../../player/notices.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import { isolated } from "../../ui/names";
  import Failure from "../../ui/page/Failure.svelte";
  import { router } from "../../ui/router.svelte";
  import { chosen } from "../online/terms/chosen.svelte";
  import TermsChooser from "../online/terms/TermsChooser.svelte";

  const DAYS = { one: 1, three: 3, seven: 7, none: null };
  const CLOCKS = { one: "1 day", three: "3 days", seven: "7 days" };

  const { friend, onclose }: { friend: Friend | null; onclose: () => void } = $props();

  let when = $state<"now" | "slow">(
    untrack(() => (friend?.here && !friend.playing ? "now" : "slow")),
  );
  let clock = $state<string>("three");
  const name = $derived(friend && isolated(friend.name));
  const attempt = new Attempt();

  async function send(): Promise<void> {
    const { terms } = chosen;
    if (when === "now") {
      await socket.ask({ type: "make_invite", ask: true, terms, friend: friend!.id });
      notices.warn(`${name} is asked. You will be called to the table.`);
      return onclose();
    }
    const offer = {
      terms,
      days: DAYS[clock as keyof typeof DAYS],
      friends: friend ? [friend.id] : [],
    };
    router.go(`/offer/${(await request<Destination>("POST", "/offers", offer)).id}`);
  }
</script>

<Dialog title={friend ? "A challenge" : "A slow game"} width={28} {onclose}>
  <div>
    {#if friend}
      <Choice
        label="When will you play {name}?"
        options={{ now: "Now, together", slow: "Over days" }}
        value={when}
        onchange={(value) => (when = value)}
      />
    {/if}
    {#if when === "slow"}
      <Choice
        label="Time for each move"
        options={(friend ? { ...CLOCKS, none: "No clock" } : CLOCKS) as Record<string, string>}
        value={clock}
        onchange={(value) => (clock = value)}
      />
    {/if}
    <TermsChooser />
    <p>It waits {when === "now" ? "two hours" : "30 days"} for an answer.</p>
    <Failure {attempt} />
  </div>
  {#snippet actions()}
    <Button tone="gold" data-first busy={attempt.busy} onclick={() => attempt.make(send)}>
      {friend ? "Send the challenge" : "Get the link"}
    </Button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
