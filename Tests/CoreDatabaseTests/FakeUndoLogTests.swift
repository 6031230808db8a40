import CoreDomain
import TestSupport
import Testing

struct FakeUndoLogTests {
    @Test func itKeepsStepsAsTheRealLogDoes() throws {
        let log = FakeUndoLog<[String], String>([], label: { $0 })
        log.write(as: "Added") { notes in notes.append("a") }
        log.write(as: "Nothing") { _ in }

        let undone = try log.take(.undo, allowing: .ownStep).get()
        #expect(undone == .done(UndoStep(token: "1", label: "Added")))
        #expect(log.contents.isEmpty)

        _ = log.take(.redo, allowing: .ownStep)
        #expect(log.contents == ["a"])

        _ = log.take(.undo, allowing: .anyStep)
        log.write(as: "Other") { notes in notes.append("b") }
        #expect(log.take(.redo, allowing: .anyStep) == .success(.nothingLeft))
    }
}
