package org.whydoku.app.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchTest {
    private final AtomicInteger read = new AtomicInteger();
    private final List<Integer> results = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void keepsTheOrderOfQuickAndSlowJobs(int threads) throws IOException {
        Batch.<Integer, Integer>run(
                threads,
                upTo(50_000),
                cancellation -> job -> {
                    LockSupport.parkNanos(job % 5000 < 5 ? 3_000_000 : 0);
                    return job;
                },
                results::add);

        assertThat(results).isEqualTo(IntStream.range(0, 50_000).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void givesEachThreadAWorkerOfItsOwn(int threads) throws IOException {
        AtomicInteger workers = new AtomicInteger();
        List<Boolean> onOwnThread = new ArrayList<>();
        Batch.<Integer, Boolean>run(
                threads,
                upTo(5000),
                cancellation -> {
                    workers.incrementAndGet();
                    Thread own = Thread.currentThread();
                    return job -> own.equals(Thread.currentThread());
                },
                onOwnThread::add);

        assertThat(onOwnThread).hasSize(5000).containsOnly(true);
        assertThat(workers.get()).isBetween(1, threads);
    }

    @Test
    void readsOnlySoFarAheadOfASlowJob() throws IOException {
        Batch.<Integer, Integer>run(
                2,
                upTo(Integer.MAX_VALUE),
                cancellation -> job -> {
                    for (int seen = -1; job == 0 && seen != read.get(); LockSupport.parkNanos(100_000_000)) {
                        seen = read.get();
                    }
                    return job;
                },
                result -> false);

        assertThat(read.get()).isLessThan(50_000);
    }

    @Test
    void answersWithoutWaitingForMoreInput() throws IOException {
        Semaphore answered = new Semaphore(1);
        Batch.Source<Integer> jobs = upTo(1000);
        Batch.<Integer, Integer>run(
                2,
                () -> {
                    answered.acquireUninterruptibly();
                    return jobs.next();
                },
                cancellation -> job -> job,
                result -> {
                    answered.release();
                    return results.add(result);
                });

        assertThat(results).hasSize(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void deliversWhatCameBeforeAFailureOfTheSource(int threads) {
        Batch.Source<Integer> failing = () -> {
            if (read.get() == 700) {
                throw new IOException("unplugged");
            }
            return read.getAndIncrement();
        };

        assertThatThrownBy(
                        () -> Batch.<Integer, Integer>run(threads, failing, cancellation -> job -> job, results::add))
                .hasMessage("unplugged");
        assertThat(results).hasSize(700);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void throwsWhatAWorkerThrows(int threads) {
        assertThatThrownBy(() -> Batch.<Integer, Integer>run(
                        threads, upTo(Integer.MAX_VALUE), cancellation -> job -> 1 / (job - 900), results::add))
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void cancelsRunningJobsWhenTheSinkHasEnough() throws Exception {
        Semaphore started = new Semaphore(0);
        CountDownLatch cancelled = new CountDownLatch(1);
        Batch.<Integer, Integer>run(
                2,
                upTo(2),
                cancellation -> job -> {
                    started.release();
                    try {
                        while (job == 1) {
                            cancellation.check();
                        }
                    } catch (CancellationException e) {
                        cancelled.countDown();
                    }
                    return job;
                },
                result -> {
                    started.acquireUninterruptibly(2);
                    return !results.add(result);
                });

        cancelled.await();
        assertThat(results).containsExactly(0);
    }

    private Batch.Source<Integer> upTo(int count) {
        return () -> read.get() < count ? read.getAndIncrement() : null;
    }
}
