<!-- @component The plank wall in lamplight, at any size. Set `--light-x` on its parent to move the light from the middle. -->
<div aria-hidden="true"></div>

<style>
  div {
    width: 100%;
    height: 100%;
    background:
      linear-gradient(#1c0d0459, transparent 22%, transparent 80%, #1c0d0466),
      radial-gradient(
        ellipse 36% 95% at var(--light-x, 50%) 55%,
        #ffcf7d8f,
        #ffb85c38 55%,
        transparent
      ),
      linear-gradient(90deg, #1c0d0470, transparent 25%, transparent 75%, #1c0d0470),
      #7c4e2a url("../textures/wall.webp") 50% 0 / clamp(380px, 80vmin, 860px) auto;
  }
</style>
