import CorePresentation

extension Summary {
    /// The menu's line, such as `tea 02:00 running, and 1 more`.
    ///
    /// It is about the first stopwatch that is running, or else the first that is in use.
    init(_ readings: [Reading]) {
        let inUse = readings.filter { $0.status != .initial }
        guard let shown = readings.active else {
            self.init("Ready")
            return
        }

        let name = shown.name == .main ? "" : "\(shown.name.text) "
        let time = TimeMapper.wholeSeconds(shown.shownTime)
        let others = inUse.count > 1 ? ", and \(inUse.count - 1) more" : ""
        self.init("\(name)\(time) \(shown.statusText)\(others)", isTicking: shown.isRunning)
    }
}
