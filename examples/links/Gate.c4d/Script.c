#strict 3

func OnLinkEvent(event, object sender)
{
  if (event == "Open") Log("The gate opens for %d shiny objects", GetShinyObjects("hero"));
}
