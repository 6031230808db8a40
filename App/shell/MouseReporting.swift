import CoreDomain

/// Has the terminal report the mouse, or not, as the user's setting says.
struct MouseReporting {
    private let settings: AppSettings
    private var isOn = false

    init(settings: AppSettings) {
        self.settings = settings
    }

    /// Reads the setting again, and tells the terminal if it has changed.
    mutating func followSetting() throws(Fault) {
        let shouldBeOn = try settings.file.value(of: AppSettings.mouse)
        guard shouldBeOn != isOn else { return }

        isOn = shouldBeOn
        Terminal.write(isOn ? EscapeCode.reportMouse : EscapeCode.stopReportingMouse)
    }

    /// Giving the terminal back stops the reports, so they are started again when it returns.
    func resume() {
        if isOn {
            Terminal.write(EscapeCode.reportMouse)
        }
    }
}
