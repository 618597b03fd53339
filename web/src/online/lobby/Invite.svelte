<!-- @component A link that seats a friend, to copy, share or scan. -->
<script lang="ts">
  import type { Invite } from "../../connection/protocol";
  import { socket } from "../../connection/socket.svelte";
  import Button from "../../parts/Button.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { screen } from "../../parts/screen.svelte";
  import { isAtHome } from "./network";
  import QrCode from "./QrCode.svelte";

  const GREETING = "Come and play cribbage with me.";

  const { onclose }: { onclose: () => void } = $props();

  let invite = $state.raw<Invite | null>(null);
  let failure = $state("");
  let outcome = $state("");
  let field = $state<HTMLInputElement>();

  function ask(): void {
    failure = "";
    socket.send({ type: "make_invite" });
  }
  $effect(() => {
    ask();
    return socket.listen((message) => {
      if (message.type === "invite") invite = message;
      else if (message.type === "error") failure = message.message;
      else if (message.type === "welcome") ask();
    });
  });

  async function copy(url: string): Promise<void> {
    let copied = true;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // Plain HTTP has no clipboard API, but the old command still works there.
      field!.focus();
      field!.select();
      copied = document.execCommand("copy");
    }
    outcome = copied ? "Copied. Now paste it into a message." : "Please copy the selected link.";
  }

  async function share(url: string): Promise<void> {
    try {
      await navigator.share({ text: GREETING, url });
    } catch (error) {
      if ((error as Error).name !== "AbortError") await copy(url);
    }
  }
</script>

{#snippet actions()}
  {#if invite}
    {const { url } = $derived(invite)}
    <Button tone="gold" icon="link" onclick={() => copy(url)}>Copy link</Button>
    {#if !invite.local}<Button icon="chat" onclick={() => share(url)}>Share</Button>{/if}
  {:else}
    <Button disabled={!failure} onclick={ask}>Try again</Button>
  {/if}
{/snippet}

<Dialog
  title="Invite a friend"
  width={screen.upright ? 26 : 42}
  {onclose}
  actions={invite || failure ? actions : undefined}
>
  {#if invite}
    <div class={["invite", screen.shape]}>
      {#if invite.local}
        <p class="local">
          <b>Friends on other devices cannot join yet.</b> To let in those on your Wi-&NoBreak;Fi,
          start the game with
          <code>cribbage serve --lan</code>.
        </p>
      {/if}
      <div class={["code", { idle: invite.local }]}>
        <QrCode rows={invite.qr} label="QR code of the invite link" />
        {#if invite.local}<b>Not ready to scan</b>{/if}
      </div>
      <div class="words">
        {#if invite.local}
          <p>Until then, the link opens only in another browser on this computer.</p>
        {:else}
          <p>
            Send your friend this link, or let them scan the code with their phone’s camera.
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
          {outcome || "It seats one friend, within two hours. You may play Quincy meanwhile."}
        </p>
      </div>
    </div>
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
  .idle {
    display: grid;
    place-items: center;
    & > :global(*) {
      grid-area: 1 / 1;
    }
    & > :global(:first-child) {
      opacity: 0.14;
    }
    & b {
      z-index: 1;
      max-width: 6em;
      text-align: center;
    }
  }
  .tall .code.idle {
    width: 7.5rem;
  }
  .words {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.55rem;
  }
  .short .words {
    line-height: 1.2;
  }
  input {
    font-size: max(16px, 0.9rem);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .local {
    grid-column: 1 / -1;
    padding: 0.35rem 0.6rem;
    border-radius: 0.4rem;
    background: var(--missed);
    line-height: 1.25;
  }
  .low .code {
    width: min(100%, 38dvh);
  }
  .local b {
    color: #8f2416;
  }
  code {
    font-weight: 700;
    white-space: nowrap;
  }
  .outcome {
    min-height: 2lh;
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  .done {
    color: var(--green);
    font-weight: 800;
  }
</style>
