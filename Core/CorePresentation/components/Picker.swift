/// A question with a fixed list of answers. A flow shows it with `Screen(picker) { answer in … }`.
public struct Picker<Answer: Sendable>: Sendable {
    /// One answer.
    public struct Choice: Sendable {
        let label: String
        let detail: String
        let answer: Answer

        /// `detail` may have several lines, and shows below the list while the choice is selected.
        public init(_ label: String, detail: String = "", answer: Answer) {
            self.label = label
            self.detail = detail
            self.answer = answer
        }
    }

    let title: String
    let question: String
    let choices: [Choice]

    /// The first choice starts selected.
    public init(_ title: String, question: String, choices: [Choice]) {
        self.title = title
        self.question = question
        self.choices = choices
    }
}

package enum PickerEvent: Sendable {
    case moved(Move)
    case choose
}

extension Picker {
    package struct Logic: Reducer {
        package struct Line: Identifiable, Equatable, Sendable {
            package let id: Int
        }

        let picker: Picker

        package func reduce(_ state: inout ListState<Line>, _ event: PickerEvent) -> Effect<
            PickerEvent, Answer
        > {
            switch event {
            case .moved(let move): state.move(move)
            case .choose:
                if let line = state.selected {
                    return .merge(.back, .route(picker.choices[line.id].answer))
                }
            }
            return .none
        }
    }
}
