<!-- @component A labelled tin, 58 wide, standing on the origin. -->
<script lang="ts">
  const { label, colour, height }: { label: string; colour: string; height: number } = $props();
  const middle = $derived(3 - height / 2);
</script>

<rect x="-28" y={-height} width="56" {height} rx="3" fill={colour} />
<g stroke="none">
  <rect x="17" y={-height} width="10.5" {height} opacity="0.2" />
  <rect x="-23" y={-height} width="5" {height} fill="#fff" opacity="0.18" />
  <path d="M-27 -6H27M-27 {12 - height}H27" stroke="#e9bd5c" />
  <ellipse cy={middle} rx="24" ry="14" fill="#f6ecd3" stroke="#e9bd5c" stroke-width="2" />
  <text y={middle + 4} font-size={label.length > 4 ? 10 : 12} fill="#2e1d12">{label}</text>
</g>
<rect x="-30" y={-height - 2} width="60" height="9" rx="2.5" fill="#dcb45c" />
