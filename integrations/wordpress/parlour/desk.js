// The owner's token is short-lived, and WordPress's heartbeat brings the next.
window
  .jQuery(document)
  .on('heartbeat-send', (event, data) => (data.parlour_desk = 1))
  .on('heartbeat-tick', (event, { parlour_desk: token }) => {
    if (token) document.querySelector('parlour-desk').setAttribute('token', token);
  });
