import CorePresentation

/// The view of every job: its progress, and then its report or why it failed.
package struct JobView: View {
    private static let progressBarWidth = 50

    private let state: JobReducer.State

    package init(state: JobReducer.State) {
        self.state = state
    }

    package var title: String {
        state.title
    }

    package var body: [any Element] {
        switch state.report {
        case .loading:
            progress
        case .failed(let message):
            Paragraph(message, .bad)
        case .loaded(let text):
            Scroll(offset: state.offset) {
                Paragraph(text, hangingIndent: 2)
                for warning in state.warnings {
                    Paragraph("\n" + warning, .warning)
                }
            }
        }
    }

    package var bindings: [Binding<JobEvent>] {
        if state.report == .loading {
            Binding(.escape, "stop", JobEvent.closeTapped)
        } else {
            Binding(.enter, "close", JobEvent.closeTapped)
            Binding.move(JobEvent.scrolled)
        }
        if let text = state.report.value {
            Binding<JobEvent>.copy(text)
        }
    }

    @ListBuilder<any Element>
    private var progress: [any Element] {
        Frame(height: 2)
        Text(state.progress?.label ?? "", alignment: .center)
        if let fraction = state.progress?.fraction {
            Centered {
                Frame(width: .cells(Self.progressBarWidth)) { ProgressBar(fraction) }
            }
        }
    }
}
