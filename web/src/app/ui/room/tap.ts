/** A button's handlers for a tap or a click. There is no click while another finger is down. */
export function onTap(act: () => void) {
  const onTouchEnd = (event: TouchEvent) => {
    event.preventDefault();
    act();
  };
  return { onTouchEnd, onClick: act };
}
