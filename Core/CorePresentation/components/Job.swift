import CoreDomain

/// Long work, such as an import, as a screen: progress, then the report that its command would print.
///
/// Leaving the screen cancels the work's task, so the work must be safe to interrupt.
public struct Job: Sendable {
    let title: String
    let work: @Sendable (@escaping WorkProgress.Handler) async throws -> Report

    /// A flow shows it with `Screen(job)`.
    public init(
        _ title: String,
        work: @escaping @Sendable (@escaping WorkProgress.Handler) async throws -> Report
    ) {
        self.title = title
        self.work = work
    }
}

package enum JobEvent: Sendable {
    case progressed(WorkProgress)
    case finished(Loadable<String>, warnings: [String])
    case scrolled(Move)
    case close
}

package struct JobReducer: Reducer {
    package struct State: Equatable, Sendable {
        package let title: String
        package var progress: WorkProgress?
        package var report = Loadable<String>.loading
        package var warnings: [String] = []
        package var offset = 0
    }

    let job: Job

    package func refresh(_ state: inout State) -> Effect<JobEvent, Never> {
        guard state.progress == nil else { return .none }
        state.progress = WorkProgress("Working…")
        return .load(each: run(), as: \.self)
    }

    package func reduce(_ state: inout State, _ event: JobEvent) -> Effect<JobEvent, Never> {
        switch event {
        case .progressed(let progress): state.progress = progress
        case .finished(let report, let warnings):
            (state.report, state.warnings) = (report, warnings)
        case .scrolled(let move): state.offset = move.applied(to: state.offset)
        case .close: return .back
        }
        return .none
    }

    private func run() -> AsyncStream<JobEvent> {
        .producing { emit in
            do {
                let report = try await job.work { emit(.progressed($0)) }
                emit(.finished(.loaded(report.text), warnings: report.warnings))
            } catch {
                emit(.finished(.failed(error.explanation), warnings: []))
            }
        }
    }
}

package struct JobViewModel: ViewModel {
    package let store: Store<JobReducer>

    package init(_ job: Job) { store = Store(JobReducer(job: job), state: .init(title: job.title)) }

    package var viewState: JobReducer.State { store.state }
}
