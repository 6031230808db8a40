import CoreDomain

package enum JobEvent: Sendable {
    case progressed(WorkProgress)
    case finished(text: String, warnings: [String])
    case failed(Notice)
    case scrolled(Move)
    case closeTapped
}

/// Starts a job once, and follows it to its report.
package struct JobReducer: Reducer {
    package struct State: Equatable, Sendable {
        package let title: String
        /// This is `nil` until the job has started.
        package var progress: WorkProgress?
        package var report = Loadable<String>.loading
        package var warnings: [String] = []
        package var offset = 0
    }

    let job: Job

    package func refresh(_ state: inout State) -> Effect<JobEvent, Never> {
        guard state.progress == nil else { return .none }
        state.progress = WorkProgress("Working…")

        return .job { send in
            do {
                let report = try await job.work { send(.progressed($0)) }
                return .finished(text: report.text, warnings: report.warnings)
            } catch {
                return .failed(Notice(failure: error.explanation, isFault: error.isFault))
            }
        }
    }

    package func reduce(_ state: inout State, _ event: JobEvent) -> Effect<JobEvent, Never> {
        switch event {
        case .progressed(let progress):
            state.progress = progress
            return .none

        case .finished(let text, let warnings):
            state.report = .loaded(text)
            state.warnings = warnings
            let firstLine = text.prefix { !$0.isNewline }
            return .notifyIfUnseen(Notice("\(job.title) finished. \(firstLine)"))

        case .failed(let notice):
            state.report = .failed(notice.text)
            return .notifyIfUnseen(notice)

        case .scrolled(let move):
            state.offset = move.applied(to: state.offset)
            return .none

        case .closeTapped:
            return .back
        }
    }
}
