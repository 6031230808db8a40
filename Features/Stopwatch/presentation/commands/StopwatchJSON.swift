import CoreDomain
import CorePresentation

// Scripts read these keys, so each keeps its name and meaning from one release to the next.

extension Reading: JSONConvertible {
    var json: JSON {
        [
            "name": name.text,
            "status": status.rawValue,
            "elapsed_ms": elapsed.milliseconds,
            "laps": laps.all,
            "countdown_ms": stopwatch.countdown?.milliseconds,
            "remaining_ms": remaining?.milliseconds,
            "done": isDone,
        ]
    }
}

extension Lap: JSONConvertible {
    var json: JSON {
        [
            "number": number,
            "lap_ms": time.milliseconds,
            "total_ms": total.milliseconds,
        ]
    }
}

extension HistoryEntry: JSONConvertible {
    var json: JSON {
        [
            "name": run.name.text,
            "started": started.description,
            "elapsed_ms": run.elapsed.milliseconds,
            "laps": run.laps.all,
            "countdown_ms": run.countdown?.milliseconds,
        ]
    }
}
