<!-- @component A green signboard with notched corners and a gilt line, centred on the origin, for use inside a drawing. -->
<script lang="ts">
  /** Half its width and height, and how far its top edge arches. */
  const { w, h, arch = 0 }: { w: number; h: number; arch?: number } = $props();

  function outline(inset: number): string {
    const [x, y, r] = [w - inset, h - inset, 12];
    const notch = `a${r} ${r} 0 0 0`;
    return `M${r - x} ${-y}Q0 ${-y - 2 * arch} ${x - r} ${-y}${notch} ${r} ${r}V${y - r}${notch} ${-r} ${r}H${r - x}${notch} ${-r} ${-r}V${r - y}${notch} ${r} ${-r}Z`;
  }
</script>

<path d={outline(-2)} transform="translate(0 6)" fill="#170a03" opacity="0.4" />
<path d={outline(0)} fill="#1b4039" stroke="#2e1d12" stroke-width="7" />
<path d={outline(0)} fill="none" stroke="#c08d52" stroke-width="4" />
<path d={outline(8)} fill="#214b43" stroke="#e0a93b" stroke-width="1.4" />
