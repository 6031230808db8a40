import CoreDomain
import Foundation

/// The readers of one feature, or of Core. Each folder beside this file has an enum called
/// `Target`, with a case for each of its folders of seeds.
///
///     enum Target: String, FuzzTarget {
///         case notes
///
///         func read(_ input: FuzzInput) throws {
///             _ = try NotesFile(input.file).notes()
///         }
///     }
protocol FuzzTarget: RawRepresentable<String>, Sendable {
    /// Any input may be refused with an error. None may trap, hang or fill the memory.
    func read(_ input: FuzzInput) throws
}

private let chosenTarget: Target = {
    guard let target = Target(rawValue: setting("FUZZ_TARGET")) else {
        fatalError("Target has no case for the seeds in \(setting("FUZZ_TARGET")).")
    }
    return target
}()

/// libFuzzer calls this with each input that it makes up.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    let bytes = Array(UnsafeBufferPointer(start: start, count: count))
    do {
        try chosenTarget.read(FuzzInput(bytes: bytes))
    } catch {
        precondition(error is Fault || error is any FeatureError, "\(error) has no words.")
    }
    return 0
}

/// A value that `Scripts/fuzz` passes in the environment.
func setting(_ name: String) -> String {
    guard let value = ProcessInfo.processInfo.environment[name] else {
        fatalError("\(name) is not set. Run Scripts/fuzz.")
    }
    return value
}

/// libFuzzer's callback cannot be asynchronous, so it blocks until a reader has ended.
func wait(for work: @escaping @Sendable () async -> Void) {
    let isDone = DispatchSemaphore(value: 0)
    Task.detached {
        await work()
        isDone.signal()
    }
    isDone.wait()
}
