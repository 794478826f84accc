#strict 2

func Report() {
  Log("frame %d: energy %d", FrameCounter(), GetEnergy());
}
