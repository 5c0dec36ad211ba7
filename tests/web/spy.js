// Runs in the page before its own script: notes what it asks of its workers, and can make them wait.

export function spyOnWorkers() {
  const post = Worker.prototype.postMessage;
  const watched = new WeakSet();
  const spy = {
    keyedJobs: 0,
    /** The status of the latest job of each kind. */
    statuses: {},
    /** Until `release`, requests stay here. */
    held: undefined,
    release() {
      for (const send of spy.held) send();
      spy.held = undefined;
    },
  };

  Worker.prototype.postMessage = function (request) {
    if (!watched.has(this)) {
      watched.add(this);
      this.jobs = [];
      this.addEventListener("message", ({ data }) => {
        spy.statuses[this.jobs.shift()] = data.result?.status;
      });
    }
    this.jobs.push(request.job);
    if (request.input[0]?.key) spy.keyedJobs++;
    if (spy.held) spy.held.push(() => post.call(this, request));
    else post.call(this, request);
  };
  window.spy = spy;
}
