import Foundation

/// The handlers that some signals have at one moment, kept so that they can be put back.
struct SignalHandlers {
    private var actions: [Int32: sigaction] = [:]

    init(of numbers: [Int32]) {
        for number in numbers {
            var action = sigaction()
            sigaction(number, nil, &action)
            actions[number] = action
        }
    }

    static func install(for numbers: [Int32], _ handler: sig_t?) {
        for number in numbers {
            signal(number, handler)
        }
    }

    func reinstall() {
        for (number, var action) in actions {
            sigaction(number, &action, nil)
        }
    }
}
