package io.plykit.server.http;

import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty's threads, without two hand-overs that would each cost every request a context switch. */
final class RequestThreads extends QueuedThreadPool {
    RequestThreads() {
        super(200, 8);
        setName("plykit-http");
        // The thread that watches the sockets keeps that job, where Jetty would pass it on for every request.
        setReservedThreads(0);
    }

    /**
     * After an answer, Jetty wakes another thread to look for the connection's next request. Nothing blocks before the
     * {@link Dispatcher}, so the thread that answered can do that itself.
     */
    @Override
    public void execute(Runnable job) {
        if (job instanceof Connection) {
            job.run();
        } else {
            super.execute(job);
        }
    }
}
