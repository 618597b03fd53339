<!-- @component A link that seats a friend or fills a table, to copy, share or scan. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import type { Invite, Terms } from "../../../api/protocol";
  import { socket } from "../../../api/socket.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { isAtHome } from "../../../ui/link/network";
  import QrCode from "../../../ui/link/QrCode.svelte";
  import { copyLink, shareLink } from "../../../ui/link/sharing";
  import { router } from "../../../ui/router.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { accept, lookUp } from "../../slow/offers";
  import { chairsLeft } from "../gathering/chairs";
  import { gathering } from "../gathering/gathering.svelte";
  import NameOffer from "../NameOffer.svelte";
  import { areUsual, isForTwo, termsName } from "../terms/terms";

  const GREETING = "Come and play cribbage with me.";
  const LATER =
    "It is for one friend. If you are both here, you play at once. If not, you take turns over days, and the game waits on the first screen.";

  const { terms, onclose }: { terms: Terms; onclose: () => void } = $props();
  const forTwo = $derived(isForTwo(terms));

  let invite = $state.raw<Invite | null>(null);
  const attempt = new Attempt();
  const failure = $derived(attempt.failure?.message);
  let outcome = $state("");
  let field = $state<HTMLInputElement>();

  const about = $derived.by(() => {
    if (invite?.later) return LATER;
    if (forTwo)
      return `It works ${invite?.local ? "once" : "for one friend"}, for two hours. You may play Quincy meanwhile.`;
    const { news, table } = gathering;
    return news && table ? `${news} ${chairsLeft(table.chairs)}` : "It works for two hours.";
  });
  $effect(() => {
    if (gathering.news) outcome = "";
  });

  const ask = () => void attempt.make({ type: "make_invite", ask: true, later: true, terms });
  $effect(() => {
    ask();
    return socket.listen((message) => {
      if (message.type === "invite") invite = message;
      else if (message.type === "welcome") void goIfBegun().then((gone) => gone || ask());
      else if (message.type === "inbox_changed") void goIfBegun();
    });
  });

  // In case it becomes a slow game, whose shuffle cannot wait for a cut.
  const slowCode = $derived(invite?.later && invite.url.split("=")[1]);
  $effect(() => {
    if (slowCode)
      lookUp(slowCode)
        .then(({ offer }) => offer && accept(offer))
        .catch(() => null);
  });

  /** The friend may have accepted while this phone slept. */
  async function goIfBegun(): Promise<boolean> {
    const found = slowCode && (await lookUp(slowCode).catch(() => null));
    if (!found || found.kind !== "slow") return false;
    onclose();
    router.go(`/slow/${found.id}`, { replace: true });
    return true;
  }

  const copy = async () => (outcome = await copyLink(field!));
  const share = async () => (outcome = await shareLink(field!, GREETING));
</script>

{#snippet actions()}
  {#if invite}
    <div class={["answers", screen.shape]}>
      <Button tone={invite.local ? "cream" : "gold"} icon="link" onclick={copy}>Copy link</Button>
      {#if !invite.local}<Button icon="chat" onclick={share}>Share</Button>{/if}
      {#if invite.local || !forTwo}
        <Button tone={invite.local ? "gold" : "cream"} onclick={onclose}>
          {forTwo ? "Return to the lobby" : "Arrange the chairs"}
        </Button>
      {/if}
    </div>
  {:else}
    <Button disabled={!failure} onclick={ask}>Try again</Button>
  {/if}
{/snippet}

<Dialog
  title={forTwo ? "Invite a friend" : "Invite friends"}
  width={screen.upright ? 26 : 42}
  {onclose}
  actions={invite || failure ? actions : undefined}
>
  {#if invite}
    <div class={["invite", screen.shape, { local: invite.local }]}>
      {#if !invite.local}<div class="code">
          <QrCode rows={invite.qr} label="QR code of the invite link" />
        </div>{/if}
      <div class="words">
        {#if !areUsual(terms)}<h3>{termsName(terms)}</h3>{/if}
        {#if invite.local}
          <p>
            <b>Wi-&NoBreak;Fi play is off, so friends cannot join from their own devices yet.</b>
          </p>
          <p class="how">
            Whoever installed the game can turn it on, by starting it with <code>
              cribbage serve --lan
            </code>
          </p>
          <p>Until then, this link opens in another browser on this computer:</p>
        {:else}
          <p>
            Send {forTwo ? "your friend" : "each friend"} this link, or let them scan the code with their
            phone’s camera.
            {#if isAtHome(invite.url)}<b>They must be on the same Wi-&NoBreak;Fi as you.</b>{/if}
          </p>
        {/if}
        <input
          class="field"
          readonly
          aria-label="Invite link"
          value={invite.url}
          bind:this={field}
          onfocus={() => field!.select()}
        />
        <p class={["outcome", { done: outcome }]} aria-live="polite">
          {outcome || about}
        </p>
      </div>
    </div>
    <NameOffer />
  {:else}
    <p aria-live="polite">{failure || "Writing out your invitation…"}</p>
  {/if}
</Dialog>

<style>
  .invite {
    display: grid;
    grid-template-columns: min(13rem, 48dvh) minmax(0, 1fr);
    gap: 0.7rem 1.3rem;
    align-items: center;
  }
  .tall {
    grid-template-columns: 100%;
    & .code {
      justify-self: center;
      width: min(13rem, 25dvh);
    }
  }
  .local {
    grid-template-columns: 100%;
  }
  .words {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.55rem;
  }
  h3 {
    color: #8f2416;
    font-size: 1.1rem;
    font-weight: 800;
  }
  .answers {
    --button-pad: 0.4em;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.6rem;
    & > :global(*) {
      flex: 1 1 8rem;
    }
  }
  .short .words {
    line-height: 1.2;
  }
  input {
    font-size: max(16px, 0.9rem);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .how {
    padding: 0.35rem 0.6rem;
    border-radius: 0.4rem;
    background: #7a4d2a17;
    line-height: 1.25;
  }
  .low.local .words {
    gap: 0.3rem;
    line-height: 1.2;
  }
  .invite:not(.low) code {
    display: block;
    margin-top: 0.2rem;
  }
  code {
    font-weight: 700;
    white-space: nowrap;
  }
  .local .outcome {
    min-height: 0;
  }
  .outcome {
    min-height: 2.7em;
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  .done {
    color: var(--green);
    font-weight: 800;
  }
</style>
